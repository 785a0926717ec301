// One number for each move, laid out for the ensemble's inner loop.
#pragma once

#include "games/jokenpo/rules.hpp"

namespace standoff::jokenpo {

/// A row is always stored and loaded as one vector and one number. With plain arrays the compiler
/// mixes widths, and each load that spans two recent stores has to wait for the cache.
class Row {
 public:
  Row() = default;
  constexpr Row(double rock, double paper, double scissors) : pair_{rock, paper}, last_(scissors) {}
  constexpr explicit Row(const PerMove& numbers) : Row(numbers[0], numbers[1], numbers[2]) {}

  static constexpr Row all(double number) { return {number, number, number}; }
  /// 1 for the move, and 0 for the others.
  static const Row& only(Move move) {
    static constexpr std::array kRows{Row(1, 0, 0), Row(0, 1, 0), Row(0, 0, 1)};
    return kRows[index_of(move)];
  }

  [[nodiscard]] PerMove numbers() const { return {pair_[0], pair_[1], last_}; }
  [[nodiscard]] double sum() const { return pair_[0] + pair_[1] + last_; }

  Row operator+(const Row& row) const { return {pair_ + row.pair_, last_ + row.last_}; }
  Row operator*(const Row& row) const { return {pair_ * row.pair_, last_ * row.last_}; }
  Row operator*(double factor) const { return {pair_ * factor, last_ * factor}; }
  Row operator/(double divisor) const { return {pair_ / divisor, last_ / divisor}; }
  bool operator==(const Row& row) const { return numbers() == row.numbers(); }

 private:
  using Pair [[gnu::vector_size(2 * sizeof(double))]] = double;
  Row(Pair pair, double last) : pair_(pair), last_(last) {}

  Pair pair_;
  double last_;
};

}  // namespace standoff::jokenpo
