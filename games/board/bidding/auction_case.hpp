// The auctions that users ask about.
#pragma once

#include <span>
#include <string>

#include "games/board/board.hpp"
#include "solvers/auction/analysis.hpp"

namespace standoff::board {

/// Lists are in the order of bidding.
struct AuctionCase {
  enum class Unit : std::uint8_t {
    /// Utilities count hundredths.
    Cash,
    /// Utilities count millionths of a win.
    WinChance,
  };
  static constexpr double kMillionths = 1e6;

  std::string title;
  auction::Auction auction;
  std::vector<Money> caps;
  std::vector<std::string> names;
  Unit unit = Unit::Cash;

  [[nodiscard]] double in_units(auction::Utility utility) const {
    return static_cast<double>(utility) / (unit == Unit::Cash ? auction::kHundredths : kMillionths);
  }
};

/// Throws an InputError that starts with `what` if the auction has too many prices.
void require_solvable(std::string_view what, const auction::Auction& auction);

/// What the formula alone says, without payoffs.
struct CapQuestion {
  Money list_price = 0;
  /// For 1 to 6 bots.
  std::vector<double> aggressions;
  auction::Steps steps{};
  /// By bot; empty if cash is no limit.
  std::vector<Money> cash{};
};

struct CapAnswer {
  std::vector<Money> caps;
  std::vector<Money> exact_caps;
  std::vector<Money> limits;
  /// These need two bots, and the last needs their cash.
  std::optional<auction::CapBounds> bounds;
  std::optional<std::int64_t> max_bids_any_play;
};

CapAnswer answer(const CapQuestion& question);

}  // namespace standoff::board
