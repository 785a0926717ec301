// LP columns 1..m are the row player's probabilities and column m + 1 is the value v, which is
// maximised. LP row j says "the payoff against column j is at least v"; its dual is the opponent's
// probability, negated. The last LP row makes the probabilities sum to 1.
#include "solvers/matrix/glpk.hpp"
#include "solvers/lp/glpk_guard.hpp"

#include <glpk.h>

#include <algorithm>
#include <cmath>
#include <vector>

namespace standoff::matrix {
namespace {

/// GLPK's defaults of 1e-7 are far looser than a stage game needs.
constexpr double kTolerance = 1e-13;

/// glp_exact keeps integers but rounds other input to about 1e-10, so it gets integers.
constexpr double kIntegerScale = 0x1p52;

/// GLPK's tolerances are absolute, so payoffs are first mapped to [0, 1].
lp::Triplets constraints_of(const Matrix& game, GlpkArithmetic arithmetic) {
  const auto [least, most] = std::ranges::minmax(game.entries());
  const double range = most > least ? most - least : 1;
  const bool integers = arithmetic == GlpkArithmetic::Rational;
  const int m = static_cast<int>(game.rows());
  const int n = static_cast<int>(game.columns());
  lp::Triplets triplets;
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

bool run(glp_prob* problem, const lp::Triplets& triplets, GlpkArithmetic arithmetic,
         std::span<double> row, std::span<double> column) {
  const int m = static_cast<int>(row.size());
  const int n = static_cast<int>(column.size());

  glp_set_obj_dir(problem, GLP_MAX);
  glp_add_cols(problem, m + 1);
  for (int i = 1; i <= m; ++i) glp_set_col_bnds(problem, i, GLP_LO, 0, 0);
  glp_set_col_bnds(problem, m + 1, GLP_FR, 0, 0);
  glp_set_obj_coef(problem, m + 1, 1);
  glp_add_rows(problem, n + 1);
  for (int j = 1; j <= n; ++j) glp_set_row_bnds(problem, j, GLP_LO, 0, 0);
  glp_set_row_bnds(problem, n + 1, GLP_FX, 1, 1);
  triplets.load_into(problem);

  glp_smcp parameters = lp::cancellable_simplex();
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

  return solved;
}

}  // namespace

bool solve_with_glpk(const Matrix& game, GlpkArithmetic arithmetic, std::span<double> row,
                     std::span<double> column, const Monitor& monitor) {
  const lp::Triplets triplets = constraints_of(game, arithmetic);
  bool is_solved = false;
  return lp::GlpkProblem(monitor).run([&](glp_prob* problem) {
    is_solved = run(problem, triplets, arithmetic, row, column);
  }) && is_solved;
}

}  // namespace standoff::matrix
