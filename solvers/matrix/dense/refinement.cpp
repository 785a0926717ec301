#include "solvers/matrix/dense/refinement.hpp"

#include <algorithm>
#include <cmath>

namespace standoff::matrix {
namespace {

constexpr int kRefinementSteps = 2;

/// The slack of each of the game's columns at the basic p.
std::vector<double> true_slacks(const DenseTableau& tableau, const Matrix& game) {
  std::vector<long double> slacks(game.columns(), 1);
  for (std::size_t row = 0; row < tableau.rows(); ++row) {
    if (!tableau.is_action(tableau.basic[row])) continue;
    for (std::size_t j = 0; j < game.columns(); ++j) {
      slacks[j] -= tableau.values[row] * (2.0L - game(tableau.basic[row], j));
    }
  }
  return {slacks.begin(), slacks.end()};
}

/// The cost of one of the game's rows, given those of the nonbasic slacks.
double true_cost(const DenseTableau& tableau, const Matrix& game, std::size_t action) {
  long double cost = -1;
  for (std::size_t k = 0; k < tableau.columns(); ++k) {
    if (tableau.is_action(tableau.nonbasic[k])) continue;
    cost += tableau.costs[k] * (2.0L - game(action, tableau.nonbasic[k] - game.rows()));
  }
  return static_cast<double>(cost);
}

/// Nonbasic slacks and the costs of basic actions should be zero; corrects for what they are.
void correct_basis(DenseTableau& tableau, const Matrix& game) {
  const std::vector<double> slacks = true_slacks(tableau, game);
  std::vector<double> cost_errors(tableau.columns());
  for (std::size_t row = 0; row < tableau.rows(); ++row) {
    if (!tableau.is_action(tableau.basic[row])) continue;
    const double cost = true_cost(tableau, game, tableau.basic[row]);
    double correction = 0;
    for (std::size_t k = 0; k < tableau.columns(); ++k) {
      if (tableau.is_action(tableau.nonbasic[k])) continue;
      correction += tableau(row, k) * slacks[tableau.nonbasic[k] - game.rows()];
      cost_errors[k] += tableau(row, k) * cost;
    }
    tableau.values[row] += correction;
  }
  for (std::size_t k = 0; k < tableau.columns(); ++k) tableau.costs[k] -= cost_errors[k];
}

}  // namespace

void refine(DenseTableau& tableau, const Matrix& game) {
  for (int step = 0; step < kRefinementSteps; ++step) correct_basis(tableau, game);
  const std::vector<double> slacks = true_slacks(tableau, game);
  for (std::size_t row = 0; row < tableau.rows(); ++row) {
    const std::size_t variable = tableau.basic[row];
    if (!tableau.is_action(variable)) tableau.values[row] = slacks[variable - game.rows()];
  }
  for (std::size_t k = 0; k < tableau.columns(); ++k) {
    const std::size_t variable = tableau.nonbasic[k];
    if (tableau.is_action(variable)) tableau.costs[k] = true_cost(tableau, game, variable);
  }
}

DenseTableau rebuilt(const DenseTableau& old, const Matrix& game, InstructionSet set,
                     const Monitor& monitor) {
  DenseTableau fresh(game, set);
  // In a fresh tableau, each variable's place follows from its number.
  std::vector<std::size_t> open_rows;
  for (const std::size_t variable : old.nonbasic) {
    if (!old.is_action(variable)) open_rows.push_back(variable - game.rows());
  }
  for (const std::size_t action : old.basic) {
    if (!old.is_action(action)) continue;
    monitor.check_in();
    const auto size = [&](std::size_t row) { return std::abs(fresh(row, action)); };
    const auto largest = std::ranges::max_element(open_rows, {}, size);
    if (size(*largest) < DenseTableau::kLeastPivot) continue;
    fresh.pivot(*largest, action);
    open_rows.erase(largest);
  }
  return fresh;
}

}  // namespace standoff::matrix
