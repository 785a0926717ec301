// The vector kernel: tries a guessed support on eight small games at once, one game to a lane.
//
// Every instruction set performs the same IEEE operations in the same order on each lane, so all
// give the same bits.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "solvers/matrix/stage.hpp"

namespace standoff::matrix {

inline constexpr std::size_t kLanes = 8;
inline constexpr std::size_t kMaxBatchActions = 8;
inline constexpr int kMaxKernelSupport = 5;

/// One bit for each lane.
using LaneSet = unsigned;

/// One number for each lane.
struct alignas(64) Lanes : std::array<double, kLanes> {};

/// The actions that each player uses, one bit for each.
struct Support {
  std::uint8_t rows = 0;
  std::uint8_t columns = 0;
  bool operator==(const Support&) const = default;
};

/// Games of one shape, and their answers.
struct Batch {
  std::size_t rows = 0;
  std::size_t columns = 0;
  /// Row by row, `columns` to a row. Unused lanes must hold finite numbers too.
  std::array<Lanes, kMaxBatchActions * kMaxBatchActions> payoffs{};

  /// Positive where another single action dominates this one.
  std::array<Lanes, kMaxBatchActions> row_dominated{};
  std::array<Lanes, kMaxBatchActions> column_dominated{};

  std::array<Lanes, kMaxBatchActions> row_strategy{};
  std::array<Lanes, kMaxBatchActions> column_strategy{};
  Lanes value{};
};

/// The kernel as compiled for one instruction set.
struct Kernel {
  std::string_view name;

  /// Fills in `row_dominated` and `column_dominated`, which `try_support` reads.
  void (*mark_dominated)(Batch&, double rounding);

  /// Makes each player indifferent between the actions of `support`. Stores the answer in those
  /// of `lanes` where it passes the duality check, uses no dominated action and ties with no
  /// other undominated equilibrium, and returns them.
  LaneSet (*try_support)(Batch&, Support support, LaneSet lanes, const Accuracy&);
};

/// The kernels that this processor can run: the widest first, the portable one last.
std::vector<Kernel> available_kernels();

}  // namespace standoff::matrix
