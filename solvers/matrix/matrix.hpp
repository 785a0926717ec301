// A zero-sum matrix game: the first player picks a row and maximises, the second a column.
#pragma once

#include <cassert>
#include <cstddef>
#include <initializer_list>
#include <span>
#include <vector>

#include "solvers/vocabulary.hpp"

namespace standoff::matrix {

template <class Number>
class BasicMatrix {
 public:
  BasicMatrix() = default;
  BasicMatrix(std::size_t rows, std::size_t columns) { reshape(rows, columns); }
  BasicMatrix(std::initializer_list<std::initializer_list<Number>> rows)
      : rows_(rows.size()), columns_(rows.size() == 0 ? 0 : rows.begin()->size()) {
    for (const auto& row : rows) {
      assert(row.size() == columns_);
      entries_.insert(entries_.end(), row);
    }
  }

  /// Leaves the entries unspecified. Allocates only to grow beyond every earlier size.
  void reshape(std::size_t rows, std::size_t columns) {
    rows_ = rows;
    columns_ = columns;
    if (entries_.size() < rows * columns) entries_.resize(rows * columns);
  }

  [[nodiscard]] std::size_t rows() const { return rows_; }
  [[nodiscard]] std::size_t columns() const { return columns_; }
  [[nodiscard]] std::span<const Number> entries() const {
    return {entries_.data(), rows_ * columns_};
  }
  Number& operator()(std::size_t row, std::size_t column) {
    return entries_[row * columns_ + column];
  }
  const Number& operator()(std::size_t row, std::size_t column) const {
    return entries_[row * columns_ + column];
  }

 private:
  std::size_t rows_ = 0;
  std::size_t columns_ = 0;
  std::vector<Number> entries_;
};

using Matrix = BasicMatrix<double>;

/// Writes the same game with the seats swapped.
void swap_seats(const Matrix& game, Matrix& swapped);

/// What `row` secures against every column, and what `column` concedes to every row. The value
/// lies between the two, up to rounding; the width is the duality gap.
Bounds guarantees(const Matrix& game, std::span<const double> row, std::span<const double> column);

}  // namespace standoff::matrix
