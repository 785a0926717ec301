// Solves a tabular game and keeps the parts of the solution that were asked for.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "games/tabular/solution_map.hpp"
#include "games/tabular/strategy_table.hpp"
#include "games/tabular/tabular_game.hpp"
#include "solvers/matrix/matrix.hpp"
#include "solvers/stochastic/settings.hpp"

namespace standoff::tabular {

struct SolveRequest {
  /// Values, payoffs and coordinates are this seat's.
  Player seat = Player::First;
  stochastic::Settings settings{};
  /// The position to show in full; the start if empty. Without a turn, its earliest.
  std::optional<Position> focus{};
  /// Report only the states with no coordinate above this.
  std::optional<int> up_to{};
  /// Whether to keep a row for every reported state.
  bool keep_table = false;
  /// Whether to keep a map, and over which fields; see SliceRequest.
  bool keep_map = false;
  std::vector<std::size_t> map_fields{};
};

struct SolvedPosition : SolvedState {
  Position position;
  /// Proven.
  Bounds bounds;
};

struct Solution {
  std::shared_ptr<const TabularGame> game;
  SolveRequest request;
  SolvedPosition focus;
  /// Proven bounds at the start.
  Bounds start;
  /// How many states are reported, counting each turn, and the widest of their bounds.
  std::uint64_t states = 0;
  double gap = 0;
  double tolerance = 0;
  matrix::RungCounts rungs;
  /// A few small or early states, on the first turn that has most of them.
  StrategyTable corner;
  /// Empty unless asked for.
  StrategyTable table;
  std::optional<SolutionMap> map;

  [[nodiscard]] bool reached_tolerance() const { return gap <= tolerance; }
};

/// Throws an InputError if the focus cannot occur.
Solution solve(std::shared_ptr<const TabularGame> game, const SolveRequest& request);

}  // namespace standoff::tabular
