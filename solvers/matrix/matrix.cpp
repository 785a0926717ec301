#include "solvers/matrix/matrix.hpp"

#include <algorithm>

namespace standoff::matrix {

void swap_seats(const Matrix& game, Matrix& swapped) {
  swapped.reshape(game.columns(), game.rows());
  for (std::size_t i = 0; i < game.rows(); ++i) {
    for (std::size_t j = 0; j < game.columns(); ++j) swapped(j, i) = -game(i, j);
  }
}

Bounds guarantees(const Matrix& game, std::span<const double> row, std::span<const double> column) {
  Bounds result{kInfinity, -kInfinity};
  for (std::size_t j = 0; j < game.columns(); ++j) {
    double payoff = 0;
    for (std::size_t i = 0; i < game.rows(); ++i) payoff += row[i] * game(i, j);
    result.lower = std::min(result.lower, payoff);
  }
  for (std::size_t i = 0; i < game.rows(); ++i) {
    double payoff = 0;
    for (std::size_t j = 0; j < game.columns(); ++j) payoff += column[j] * game(i, j);
    result.upper = std::max(result.upper, payoff);
  }
  return result;
}

}  // namespace standoff::matrix
