#include "solvers/matrix/dense/tableau.hpp"

#include <algorithm>
#include <numeric>

#include "solvers/statistics/random.hpp"

namespace standoff::matrix {
namespace {

/// Far above the rounding errors of thousands of pivots, and so small that few more undo it.
constexpr double kPerturbation = 1e-9;

/// Harris's two-pass test: of the indices whose `room` runs out first, give or take kSlip, the one
/// with the largest `rate`.
std::optional<std::size_t> first_to_run_out(std::span<const double> room, auto rate_of) {
  std::vector<double> rates(room.size());
  double limit = kInfinity;
  for (std::size_t index = 0; index < room.size(); ++index) {
    rates[index] = rate_of(index);
    if (rates[index] < DenseTableau::kLeastPivot) continue;
    limit = std::min(limit, (std::max(room[index], 0.0) + DenseTableau::kSlip) / rates[index]);
  }
  std::optional<std::size_t> best;
  for (std::size_t index = 0; index < room.size(); ++index) {
    if (rates[index] < DenseTableau::kLeastPivot || room[index] > limit * rates[index]) continue;
    if (!best || rates[index] > rates[*best]) best = index;
  }
  return best;
}

}  // namespace

DenseTableau::DenseTableau(const Matrix& game, InstructionSet set)
    : basic(game.columns()),
      nonbasic(game.rows()),
      values(game.columns(), 1),
      costs(game.rows(), -1),
      eliminate_(elimination_for(set)),
      width_((game.rows() + kLanes - 1) / kLanes),
      factors_((game.columns() + kRowsAtOnce - 1) / kRowsAtOnce * kRowsAtOnce),
      entries_(factors_.size() * width_),
      pivot_row_(width_),
      squares_(width_) {
  std::iota(nonbasic.begin(), nonbasic.end(), 0);
  std::iota(basic.begin(), basic.end(), columns());
  for (std::size_t row = 0; row < rows(); ++row) {
    for (std::size_t column = 0; column < columns(); ++column) {
      at(row, column) = 2 - game(column, row);
    }
  }
  eliminate_(entries_, factors_, pivot_row_, squares_);  // With no factors, it only measures.
}

void DenseTableau::perturb() {
  statistics::Random random({});
  for (double& value : values) value += kPerturbation * (1 + random.uniform());
}

std::optional<std::size_t> DenseTableau::leaving_row(std::size_t column) const {
  return first_to_run_out(values, [&](std::size_t row) { return (*this)(row, column); });
}

std::optional<std::size_t> DenseTableau::entering_column(std::size_t row) const {
  return first_to_run_out(costs, [&](std::size_t column) { return -(*this)(row, column); });
}

void DenseTableau::pivot(std::size_t row, std::size_t column) {
  const double inverse = 1 / at(row, column);
  at(row, column) = 1;
  const double cost = std::exchange(costs[column], 0);
  for (std::size_t k = 0; k < columns(); ++k) {
    at(row, k) *= inverse;
    costs[k] -= cost * at(row, k);
  }
  std::copy_n(&entries_[row * width_], width_, pivot_row_.begin());

  const double step = values[row] *= inverse;
  for (std::size_t r = 0; r < rows(); ++r) {
    factors_[r] = r == row ? 0 : std::exchange(at(r, column), 0);
    values[r] -= factors_[r] * step;
  }
  eliminate_(entries_, factors_, pivot_row_, squares_);
  std::swap(basic[row], nonbasic[column]);
}

std::vector<double> DenseTableau::weights() const {
  std::vector<double> weights(columns());
  for (std::size_t row = 0; row < rows(); ++row) {
    if (is_action(basic[row])) weights[basic[row]] = values[row];
  }
  return weights;
}

}  // namespace standoff::matrix
