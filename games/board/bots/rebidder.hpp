// Any bot, with other bids and nothing else changed.
#pragma once

#include <memory>

#include "games/board/bidding/bid_table.hpp"
#include "games/board/engine/bot.hpp"

namespace standoff::board {

/// Where these say nothing, the bot bids as before.
struct Tactics {
  std::shared_ptr<const BidTable> table{};
  /// By situation: its limit as a multiple of the list price, in place of the table's. If that is
  /// enough to win, it bids at once the least that no rival will top.
  std::array<std::optional<double>, kSituations.size()> multiples{};
  /// Before it lets a lot go, it makes the keenest rival pay that rival's whole limit.
  bool pushes = false;

  [[nodiscard]] bool is_empty() const { return *this == Tactics{}; }
  bool operator==(const Tactics&) const = default;
};

std::unique_ptr<Bot> with_tactics(std::unique_ptr<Bot> bot, Tactics tactics);
arena::Entrant with_tactics(arena::Entrant entrant, Tactics tactics);

}  // namespace standoff::board
