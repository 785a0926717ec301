#include "solvers/matrix/exact.hpp"

#include <stdexcept>

#include "solvers/matrix/simplex.hpp"

namespace standoff::matrix {

ExactEquilibrium solve_exact(const ExactMatrix& game) {
  if (game.entries().empty()) throw std::invalid_argument("a matrix game needs a payoff");
  Simplex<mpq_class> simplex;
  simplex.solve(game);

  ExactEquilibrium result{0, std::vector<mpq_class>(game.rows()),
                          std::vector<mpq_class>(game.columns())};
  mpq_class total;  // The same for both players, by duality.
  simplex.for_each_row([&](std::size_t, const mpq_class& weight) { total += weight; });
  simplex.for_each_row(
      [&](std::size_t i, const mpq_class& weight) { result.row[i] = weight / total; });
  simplex.for_each_column(
      [&](std::size_t j, const mpq_class& weight) { result.column[j] = weight / total; });
  for (std::size_t i = 0; i < game.rows(); ++i) {
    for (std::size_t j = 0; j < game.columns(); ++j) {
      result.value += result.row[i] * game(i, j) * result.column[j];
    }
  }
  return result;
}

}  // namespace standoff::matrix
