// Weak dominance among the rows of a matrix game, judged within rounding.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "solvers/matrix/matrix.hpp"
#include "solvers/matrix/simplex.hpp"

namespace standoff::matrix {

/// A row dominates another if it is nowhere worse by more than `rounding` and somewhere better by
/// more than this. With one `rounding` for each reply its sum is larger, so no cycle can form.
constexpr double dominance_margin(double rounding, std::size_t replies) {
  return rounding * static_cast<double>(replies);
}

/// Writes the rows that no single other row dominates; there is at least one.
void find_undominated_rows(const Matrix& game, double rounding, std::vector<std::size_t>& rows);

/// Moves the probability of each row that another one dominates to that row.
void avoid_dominated_rows(const Matrix& game, double rounding, std::span<double> strategy);

/// Keeps its memory between calls.
class MixtureDominance {
 public:
  /// Whether some mixture of the other rows dominates `row`.
  bool applies_to(const Matrix& game, std::size_t row, double rounding);

 private:
  Matrix advantage_;
  std::vector<double> totals_;
  Simplex<double> simplex_;
  Matrix pair_;
};

}  // namespace standoff::matrix
