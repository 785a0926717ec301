// Highway includes this file once for each instruction set.
#include "solvers/matrix/dense/elimination.hpp"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solvers/matrix/dense/elimination.cpp"
#include <hwy/foreach_target.h>

#include "solvers/simd_target.hpp"

HWY_BEFORE_NAMESPACE();
namespace standoff::matrix::HWY_NAMESPACE {
namespace {

using namespace simd::HWY_NAMESPACE;

/// Returns the square of the new entries.
HWY_INLINE Vector subtract(Vector amount, double* place) {
  const Vector entries = hn::Load(kTag, place) - amount;
  hn::Store(entries, kTag, place);
  return entries * entries;
}

void eliminate(std::span<Lanes> rows, std::span<const double> factors,
               std::span<const Lanes> pivot_row, std::span<Lanes> squares) {
  static_assert(kRowsAtOnce == 4);
  const std::size_t width = pivot_row.size();
  std::ranges::fill(squares, Lanes{});
  for (std::size_t row = 0; row < factors.size(); row += kRowsAtOnce) {
    const Vector first = hn::Set(kTag, factors[row]);
    const Vector second = hn::Set(kTag, factors[row + 1]);
    const Vector third = hn::Set(kTag, factors[row + 2]);
    const Vector fourth = hn::Set(kTag, factors[row + 3]);
    Lanes* const block = &rows[row * width];
    for (std::size_t at = 0; at < width; ++at) {
      for (std::size_t lane = 0; lane < kLanes; lane += kWidth) {
        const Vector pivot = hn::Load(kTag, &pivot_row[at][lane]);
        const Vector sum = (subtract(first * pivot, &block[at][lane]) +
                            subtract(second * pivot, &block[width + at][lane])) +
                           (subtract(third * pivot, &block[2 * width + at][lane]) +
                            subtract(fourth * pivot, &block[3 * width + at][lane]));
        hn::Store(hn::Load(kTag, &squares[at][lane]) + sum, kTag, &squares[at][lane]);
      }
    }
  }
}

}  // namespace
}  // namespace standoff::matrix::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace standoff::matrix {

Elimination elimination_for(InstructionSet set) {
  return STANDOFF_COMPILED_FOR(set, eliminate);
}

}  // namespace standoff::matrix
#endif
