// The inner loop of a pivot on a large tableau, in vector code.
#pragma once

#include <cstddef>
#include <span>

#include "solvers/simd.hpp"

namespace standoff::matrix {

/// So many rows share each load of the pivot row.
inline constexpr std::size_t kRowsAtOnce = 4;

/// Takes `factors[r]` times `pivot_row` from row r of `rows`, whose number is a multiple of
/// kRowsAtOnce, and writes the sum of the squares in each column. All instruction sets give the
/// same bits, because no sum runs across lanes.
using Elimination = void (*)(std::span<Lanes> rows, std::span<const double> factors,
                             std::span<const Lanes> pivot_row, std::span<Lanes> squares);

Elimination elimination_for(InstructionSet set);

}  // namespace standoff::matrix
