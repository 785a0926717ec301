// The whole analysis of a board, for `report`.
#pragma once

#include <string>
#include <vector>

#include "games/board/arena_game.hpp"
#include "games/board/bidding/solve.hpp"
#include "solvers/auction/caps.hpp"

namespace standoff::board {

struct StyleScore {
  std::string style;
  /// Against seats dealt by `mixed`.
  statistics::Estimate win_rate;
};

struct Survey {
  Odds odds;
  /// Empty on a board without lots.
  std::optional<BidSolution> bids{};
  /// By group, for its dearest lot: what holds for any styles that follow their caps and have the
  /// cash.
  std::vector<auction::CapBounds> auctions{};
  std::uint64_t games_per_style = 0;
  /// The best first.
  std::vector<StyleScore> styles{};
};

/// The effort multiplies the games played.
Survey survey(const ArenaGame& game, const Context& context);

}  // namespace standoff::board
