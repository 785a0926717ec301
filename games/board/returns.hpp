// What each lot and each house earns, and how soon it repays its cost.
#pragma once

#include "games/board/landing.hpp"

namespace standoff::board {

/// Rents and times are per turn of one rival.
struct Stage {
  double rent_per_turn = 0;
  /// What it adds to the stage before, and what that costs.
  double added_rent = 0;
  Money cost = 0;

  /// Infinite if it adds nothing.
  [[nodiscard]] double payback_turns() const;
};

struct LotReturns {
  /// The lot as the only one of its group, and with all the others. Both cost its list price.
  Stage alone;
  Stage in_set;
  /// Of a street: each house in turn, then the hotel.
  std::vector<Stage> buildings;
};

struct Odds {
  JailPolicy policy = JailPolicy::Short;
  Landing landing;
  /// By square; all zero where there is no lot.
  std::vector<LotReturns> returns;
};

Odds odds_of(const Board& board, JailPolicy policy);

}  // namespace standoff::board
