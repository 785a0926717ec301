// LP columns 1..m are the row player's probabilities and column m + 1 is the value v, which is
// maximised. LP row j says "the payoff against column j is at least v"; its dual is the opponent's
// probability, negated. The last LP row makes the probabilities sum to 1.
#include "solvers/matrix/glpk.hpp"

#include <glpk.h>

#include <algorithm>
#include <cmath>
#include <csetjmp>
#include <vector>

namespace standoff::matrix {
namespace {

/// GLPK's defaults of 1e-7 are far looser than a stage game needs.
constexpr double kTolerance = 1e-13;

/// glp_exact keeps integers but rounds other input to about 1e-10, so it gets integers.
constexpr double kIntegerScale = 0x1p52;

/// The constraint matrix in GLPK's one-based triplet form.
struct Triplets {
  std::vector<int> rows{0};
  std::vector<int> columns{0};
  std::vector<double> values{0};

  void add(int row, int column, double value) {
    rows.push_back(row);
    columns.push_back(column);
    values.push_back(value);
  }
  void load_into(glp_prob* problem) const {
    glp_load_matrix(problem, static_cast<int>(rows.size()) - 1, rows.data(), columns.data(),
                    values.data());
  }
};

/// GLPK's tolerances are absolute, so payoffs are first mapped to [0, 1].
Triplets constraints_of(const Matrix& game, GlpkArithmetic arithmetic) {
  const auto [least, most] = std::ranges::minmax(game.entries());
  const double range = most > least ? most - least : 1;
  const bool integers = arithmetic == GlpkArithmetic::Rational;
  const int m = static_cast<int>(game.rows());
  const int n = static_cast<int>(game.columns());
  Triplets triplets;
  for (int j = 0; j < n; ++j) {
    for (int i = 0; i < m; ++i) {
      const double payoff =
          (game(static_cast<std::size_t>(i), static_cast<std::size_t>(j)) - least) / range;
      triplets.add(j + 1, i + 1, integers ? std::round(payoff * kIntegerScale) : payoff);
    }
    triplets.add(j + 1, m + 1, -1);
  }
  for (int i = 0; i < m; ++i) triplets.add(n + 1, i + 1, 1);
  return triplets;
}

bool run(const Triplets& triplets, GlpkArithmetic arithmetic, std::span<double> row,
         std::span<double> column) {
  const int m = static_cast<int>(row.size());
  const int n = static_cast<int>(column.size());
  glp_prob* problem = glp_create_prob();
  glp_set_obj_dir(problem, GLP_MAX);
  glp_add_cols(problem, m + 1);
  for (int i = 1; i <= m; ++i) glp_set_col_bnds(problem, i, GLP_LO, 0, 0);
  glp_set_col_bnds(problem, m + 1, GLP_FR, 0, 0);
  glp_set_obj_coef(problem, m + 1, 1);
  glp_add_rows(problem, n + 1);
  for (int j = 1; j <= n; ++j) glp_set_row_bnds(problem, j, GLP_LO, 0, 0);
  glp_set_row_bnds(problem, n + 1, GLP_FX, 1, 1);
  triplets.load_into(problem);

  glp_smcp parameters;
  glp_init_smcp(&parameters);
  parameters.msg_lev = GLP_MSG_OFF;
  parameters.it_lim = 20 * (m + n);  // Without a limit it can cycle for ever.
  parameters.tol_bnd = kTolerance;
  parameters.tol_dj = kTolerance;
  const int failure = arithmetic == GlpkArithmetic::Rational ? glp_exact(problem, &parameters)
                                                             : glp_simplex(problem, &parameters);
  const bool solved = failure == 0 && glp_get_status(problem) == GLP_OPT;
  int index = 0;
  for (double& weight : row) weight = glp_get_col_prim(problem, ++index);
  index = 0;
  for (double& weight : column) weight = -glp_get_row_dual(problem, ++index);
  glp_delete_prob(problem);
  return solved;
}

/// GLPK reports an internal error by printing and aborting, unless a hook jumps out. No frame
/// that the jump skips has a destructor.
bool run_guarded(const Triplets& triplets, GlpkArithmetic arithmetic, std::span<double> row,
                 std::span<double> column) {
  std::jmp_buf escape;
  glp_term_hook([](void*, const char*) { return 1; }, nullptr);
  glp_error_hook([](void* target) { std::longjmp(*static_cast<std::jmp_buf*>(target), 1); },
                 &escape);
  if (setjmp(escape) != 0) {
    glp_free_env();  // The only call that is valid after an error.
    return false;
  }
  const bool solved = run(triplets, arithmetic, row, column);
  glp_error_hook(nullptr, nullptr);
  glp_term_hook(nullptr, nullptr);
  return solved;
}

}  // namespace

bool solve_with_glpk(const Matrix& game, GlpkArithmetic arithmetic, std::span<double> row,
                     std::span<double> column) {
  const Triplets triplets = constraints_of(game, arithmetic);
  // GLPK's environment belongs to this thread. One that our caller made is the caller's to free.
  const bool ours = glp_init_env() == 0;
  const bool solved = run_guarded(triplets, arithmetic, row, column);
  if (ours) glp_free_env();
  return solved;
}

}  // namespace standoff::matrix
