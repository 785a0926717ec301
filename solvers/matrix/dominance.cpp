#include "solvers/matrix/dominance.hpp"

#include <algorithm>

#include "solvers/matrix/simplex.hpp"

namespace standoff::matrix {
namespace {

bool dominates(const Matrix& game, std::size_t better, std::size_t worse, double rounding) {
  double least = kInfinity;
  double most = -kInfinity;
  for (std::size_t j = 0; j < game.columns(); ++j) {
    least = std::min(least, game(better, j) - game(worse, j));
    most = std::max(most, game(better, j) - game(worse, j));
  }
  return least >= -rounding && most > dominance_margin(rounding, game.columns());
}

bool is_sole_best_reply(const Matrix& game, std::size_t row, double rounding) {
  for (std::size_t j = 0; j < game.columns(); ++j) {
    double rival = -kInfinity;
    for (std::size_t i = 0; i < game.rows(); ++i) {
      if (i != row) rival = std::max(rival, game(i, j));
    }
    if (game(row, j) > rival + rounding) return true;
  }
  return false;
}

}  // namespace

void find_undominated_rows(const Matrix& game, double rounding, std::vector<std::size_t>& rows) {
  rows.clear();
  for (std::size_t row = 0; row < game.rows(); ++row) {
    bool dominated = false;
    for (std::size_t rival = 0; rival < game.rows() && !dominated; ++rival) {
      dominated = rival != row && dominates(game, rival, row, rounding);
    }
    if (!dominated) rows.push_back(row);
  }
}

// In the game of advantages over `row`, the optimal strategies are the mixtures that are nowhere
// worse. The one with the largest total advantage dominates `row` if any does.
bool is_dominated_by_mixture(const Matrix& game, std::size_t row, double rounding) {
  if (is_sole_best_reply(game, row, rounding)) return false;
  Matrix advantage(game.rows(), game.columns());
  std::vector<double> total(game.rows());
  for (std::size_t i = 0; i < game.rows(); ++i) {
    for (std::size_t j = 0; j < game.columns(); ++j) {
      advantage(i, j) = game(i, j) - game(row, j);
      total[i] += advantage(i, j);
    }
  }
  Simplex<long double> simplex;
  if (!simplex.solve(advantage) || !simplex.prefer(total, simplex.in_tableau_units(rounding))) {
    return false;
  }

  long double weights = 0;
  simplex.for_each_row([&](std::size_t, long double weight) { weights += weight; });
  Matrix pair(2, game.columns());
  for (std::size_t j = 0; j < game.columns(); ++j) {
    simplex.for_each_row([&](std::size_t i, long double weight) {
      pair(0, j) += static_cast<double>(weight / weights) * advantage(i, j);
    });
  }
  return dominates(pair, 0, 1, rounding);
}

}  // namespace standoff::matrix
