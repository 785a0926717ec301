// A system of equations in variables that may not be negative, pivoted in whole numbers. Every
// entry is a minor of the first system, so each division is exact and no common divisor is ever
// sought (Edmonds, "Systems of distinct representatives and linear algebra", 1967).
#pragma once

#include <gmpxx.h>

#include <cstddef>
#include <span>
#include <vector>

namespace standoff::bimatrix {

/// Row r says: determinant * basic(r) = value(r) - sum over c of (r, c) * nonbasic(c).
class IntegerTableau {
 public:
  IntegerTableau() = default;
  explicit IntegerTableau(std::vector<std::size_t> nonbasic)
      : stride_(nonbasic.size() + 1), nonbasic_(std::move(nonbasic)) {}

  /// Before any pivot. `terms` is the value, then an entry for each column.
  void add_row(std::size_t variable, std::span<const mpz_class> terms);
  /// Like assignment, but keeps the memory of the numbers that it overwrites.
  void assign(const IntegerTableau& other);

  [[nodiscard]] std::size_t rows() const { return basic_.size(); }
  [[nodiscard]] std::size_t columns() const { return nonbasic_.size(); }
  [[nodiscard]] std::span<const std::size_t> basic() const { return basic_; }
  [[nodiscard]] std::span<const std::size_t> nonbasic() const { return nonbasic_; }
  /// Always positive.
  [[nodiscard]] const mpz_class& determinant() const { return determinant_; }
  [[nodiscard]] const mpz_class& value(std::size_t row) const { return entries_[row * stride_]; }
  [[nodiscard]] const mpz_class& operator()(std::size_t row, std::size_t column) const {
    return entries_[row * stride_ + column + 1];
  }

  /// The row whose variable reaches zero first as the column's grows; there must be one. Ties go
  /// to the row that would be first if the variables of `perturbed` were raised by ever smaller
  /// amounts, and then to the lowest variable.
  [[nodiscard]] std::size_t leaving_row(std::size_t column,
                                        std::span<const std::size_t> perturbed = {}) const;
  /// Whether a variable that is zero would turn negative as soon as the column's grows.
  [[nodiscard]] bool is_blocked(std::size_t column) const;
  /// A second pivot in the same place undoes it.
  void pivot(std::size_t row, std::size_t column);

  /// Each moves the last one into the gap. A dropped column's variable stays zero.
  void drop_row(std::size_t row);
  void drop_column(std::size_t column);

 private:
  /// The sign of a / (first, column) - b / (second, column), for the terms at `place` in the rows.
  [[nodiscard]] int compare_ratios(std::size_t first, std::size_t second, std::size_t place,
                                   std::size_t column) const;
  [[nodiscard]] bool wins_tie(std::size_t first, std::size_t second, std::size_t column,
                              std::span<const std::size_t> perturbed) const;

  std::size_t stride_ = 0;
  std::vector<std::size_t> basic_;
  std::vector<std::size_t> nonbasic_;
  std::vector<mpz_class> entries_;
  mpz_class determinant_ = 1;
  mutable mpz_class scratch_;
};

}  // namespace standoff::bimatrix
