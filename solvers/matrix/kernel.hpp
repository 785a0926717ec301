// The vector kernel: tries a guessed support on eight small games at once, one game to a lane.
#pragma once

#include <cstddef>
#include <cstdint>

#include "solvers/matrix/stage.hpp"
#include "solvers/simd.hpp"

namespace standoff::matrix {

/// Larger games, and larger supports, are left to the simplex method.
inline constexpr std::size_t kMaxKernelActions = 16;
inline constexpr int kMaxKernelSupport = 5;

/// The actions that each player uses, one bit for each.
struct Support {
  std::uint16_t rows = 0;
  std::uint16_t columns = 0;
  bool operator==(const Support&) const = default;
};

/// A view of eight games of one shape, and of the places for their answers.
struct Batch {
  std::size_t rows = 0;
  std::size_t columns = 0;
  /// Row by row, where each payoff's eight lanes are. Unused lanes must be readable too.
  const double* const* payoffs = nullptr;
  /// One for each action.
  Lanes* row_strategy = nullptr;
  Lanes* column_strategy = nullptr;
  Lanes* value = nullptr;
};

/// Makes each player indifferent between the actions of `support`. Stores the answer in those of
/// `lanes` where it passes the duality check, uses no dominated action and ties with no other
/// undominated equilibrium, and returns them.
using Kernel = LaneSet (*)(const Batch&, Support support, LaneSet lanes, const Accuracy&);

Kernel kernel_for(InstructionSet set);

}  // namespace standoff::matrix
