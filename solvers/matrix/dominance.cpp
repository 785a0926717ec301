#include "solvers/matrix/dominance.hpp"

#include <algorithm>
#include <utility>

namespace standoff::matrix {
namespace {

bool dominates(const Matrix& game, std::size_t better, std::size_t worse, double rounding) {
  double most = -kInfinity;
  for (std::size_t j = 0; j < game.columns(); ++j) {
    const double gain = game(better, j) - game(worse, j);
    if (gain < -rounding) return false;
    most = std::max(most, gain);
  }
  return most > dominance_margin(rounding, game.columns());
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

void avoid_dominated_rows(const Matrix& game, double rounding, std::span<double> strategy) {
  for (std::size_t row = 0; row < game.rows(); ++row) {
    if (strategy[row] == 0) continue;
    // Dominance is transitive, so no earlier rival can dominate the row at which this ends.
    std::size_t best = row;
    for (std::size_t rival = 0; rival < game.rows(); ++rival) {
      if (dominates(game, rival, best, rounding)) best = rival;
    }
    strategy[best] += std::exchange(strategy[row], 0);
  }
}

// In the game of advantages over `row`, the optimal strategies are the mixtures that are nowhere
// worse. The one with the largest total advantage dominates `row` if any does.
bool MixtureDominance::applies_to(const Matrix& game, std::size_t row, double rounding) {
  if (is_sole_best_reply(game, row, rounding)) return false;
  advantage_.reshape(game.rows(), game.columns());
  totals_.assign(game.rows(), 0);
  for (std::size_t i = 0; i < game.rows(); ++i) {
    for (std::size_t j = 0; j < game.columns(); ++j) {
      advantage_(i, j) = game(i, j) - game(row, j);
      totals_[i] += advantage_(i, j);
    }
  }
  if (!simplex_.solve(advantage_)) return false;
  if (!simplex_.prefer(totals_, simplex_.in_tableau_units(rounding))) return false;

  double weights = 0;
  simplex_.for_each_row([&](std::size_t, double weight) { weights += weight; });
  pair_.reshape(2, game.columns());
  for (std::size_t j = 0; j < game.columns(); ++j) {
    pair_(0, j) = pair_(1, j) = 0;
    simplex_.for_each_row(
        [&](std::size_t i, double weight) { pair_(0, j) += weight / weights * advantage_(i, j); });
  }
  return dominates(pair_, 0, 1, rounding);
}

}  // namespace standoff::matrix
