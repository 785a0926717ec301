#include "solvers/lp/program.hpp"

#include <glpk.h>

#include <algorithm>
#include <climits>

#include "solvers/lp/glpk_guard.hpp"

namespace standoff::lp {
namespace {

/// GLPK counts from 1.
int place_of(std::size_t index) {
  return static_cast<int>(index) + 1;
}

void load(const Program<double>& program, const Triplets& triplets, glp_prob* problem) {
  glp_set_obj_dir(problem, GLP_MAX);
  glp_add_cols(problem, static_cast<int>(program.variables.size()));
  glp_add_rows(problem, static_cast<int>(program.rows.size()));
  for (std::size_t index = 0; const auto& [gain, is_free] : program.variables) {
    glp_set_col_bnds(problem, place_of(index), is_free ? GLP_FR : GLP_LO, 0, 0);
    glp_set_obj_coef(problem, place_of(index++), gain);
  }
  for (std::size_t index = 0; const auto& row : program.rows)
    glp_set_row_bnds(problem, place_of(index++), row.is_equation ? GLP_FX : GLP_UP, row.bound,
                     row.bound);
  triplets.load_into(problem);
  glp_scale_prob(problem, GLP_SF_AUTO);
  glp_adv_basis(problem, 0);
}

bool optimise(GlpkProblem& glpk, const Program<double>& program, std::int64_t most_pivots) {
  constexpr double kLeeway = 1e-10;
  Triplets triplets;
  for (std::size_t row = 0; row < program.rows.size(); ++row) {
    for (const auto& [variable, factor] : program.rows[row].terms)
      triplets.add(place_of(row), place_of(variable), factor);
  }
  glp_smcp parameters = cancellable_simplex();
  parameters.tol_bnd = parameters.tol_dj = kLeeway;
  // Without a limit it can cycle for ever.
  const std::int64_t size = std::ssize(program.rows) + std::ssize(program.variables);
  parameters.it_lim = static_cast<int>(std::min<std::int64_t>({most_pivots, 50 * size, INT_MAX}));

  bool is_optimal = false;
  return glpk.run([&](glp_prob* problem) {
    load(program, triplets, problem);
    is_optimal = glp_simplex(problem, &parameters) == 0 && glp_get_status(problem) == GLP_OPT;
  }) && is_optimal;
}

}  // namespace

std::optional<Solution<double>> solve(const Program<double>& program, const Monitor& monitor,
                                      std::int64_t most_pivots) {
  GlpkProblem glpk(monitor);
  if (!optimise(glpk, program, most_pivots)) return std::nullopt;
  Solution<double> solution{.values = std::vector<double>(program.variables.size()),
                            .duals = std::vector<double>(program.rows.size())};
  glpk.run([&](glp_prob* problem) {
    for (std::size_t index = 0; double& value : solution.values)
      value = glp_get_col_prim(problem, place_of(index++));
    for (std::size_t index = 0; double& dual : solution.duals)
      dual = glp_get_row_dual(problem, place_of(index++));
  });
  return solution;
}

std::vector<bool> propose_basis(const Program<double>& program, const Monitor& monitor) {
  GlpkProblem glpk(monitor);
  optimise(glpk, program, std::numeric_limits<std::int64_t>::max());
  const std::size_t count = program.variables.size();
  std::vector<bool> is_basic(count + program.rows.size());
  const bool works = glpk.run([&](glp_prob* problem) {
    for (std::size_t index = 0; index < is_basic.size(); ++index)
      is_basic[index] =
          (index < count ? glp_get_col_stat(problem, place_of(index))
                         : glp_get_row_stat(problem, place_of(index - count))) == GLP_BS;
  });
  return works ? is_basic : std::vector<bool>();
}

}  // namespace standoff::lp
