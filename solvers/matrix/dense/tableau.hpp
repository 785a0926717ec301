// The system C'p + s = 1 of simplex.hpp, in doubles and laid out for vector code.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "solvers/matrix/dense/elimination.hpp"
#include "solvers/matrix/matrix.hpp"

namespace standoff::matrix {

/// Row r says: basic[r] = values[r] - sum over k of (r, k) * nonbasic[k]. The variables are the
/// game's rows, then one slack for each of its columns.
class DenseTableau {
 public:
  /// Smaller entries are never pivots.
  static constexpr double kLeastPivot = 1e-11;
  /// How far a value or a cost may stray below zero for the sake of a larger pivot.
  static constexpr double kSlip = 1e-15;

  /// Starts at p = 0. The payoffs must lie in [0, 1].
  DenseTableau(const Matrix& game, InstructionSet set);

  [[nodiscard]] std::size_t rows() const { return basic.size(); }
  [[nodiscard]] std::size_t columns() const { return nonbasic.size(); }
  [[nodiscard]] bool is_action(std::size_t variable) const { return variable < columns(); }
  [[nodiscard]] double operator()(std::size_t row, std::size_t column) const {
    return entries_[row * width_ + column / kLanes][column % kLanes];
  }
  /// The squared length of the edge along which a column's variable grows by 1.
  [[nodiscard]] double edge_square(std::size_t column) const {
    return 1 + squares_[column / kLanes][column % kLanes];
  }

  /// Raises each value by a different tiny amount, so that ties cannot make pivots cycle.
  void perturb();
  [[nodiscard]] std::optional<std::size_t> leaving_row(std::size_t column) const;
  /// The ratio test of the dual simplex method, for a row whose value is negative.
  [[nodiscard]] std::optional<std::size_t> entering_column(std::size_t row) const;
  void pivot(std::size_t row, std::size_t column);

  /// The basic p, not normalised.
  [[nodiscard]] std::vector<double> weights() const;

  std::vector<std::size_t> basic;
  std::vector<std::size_t> nonbasic;
  std::vector<double> values;
  /// What the sum of p loses for each unit of a nonbasic variable.
  std::vector<double> costs;

 private:
  double& at(std::size_t row, std::size_t column) {
    return entries_[row * width_ + column / kLanes][column % kLanes];
  }

  Elimination eliminate_;
  std::size_t width_;
  std::vector<double> factors_;
  std::vector<Lanes> entries_;
  std::vector<Lanes> pivot_row_;
  std::vector<Lanes> squares_;
};

}  // namespace standoff::matrix
