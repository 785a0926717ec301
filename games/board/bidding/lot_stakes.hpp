// What one lot means to each player in one position: its chance of winning the game, by who gets
// the lot and at what price. Every sale is played out with the same dice.
#pragma once

#include "games/board/bidding/auction_case.hpp"
#include "games/board/bidding/series.hpp"
#include "solvers/statistics/intervals.hpp"

namespace standoff::board {

/// Bidders are numbered in the order of bidding, from the player to move, without the bankrupt.
struct Outlook {
  /// Empty if the lot stays unsold.
  std::optional<std::size_t> winner;
  Money price = 0;
  /// By bidder: its chance of winning the game, and that less its chance if the lot stays unsold.
  std::vector<statistics::Estimate> win_chances{};
  std::vector<statistics::Estimate> stakes{};
};

struct LotStakes {
  std::size_t lot = 0;
  std::uint64_t games_per_sale = 0;
  /// By bidder.
  std::vector<std::size_t> seats{};
  std::vector<Situation> situations{};
  /// No sale; then each winner at rising prices, from 0 to all its cash.
  std::vector<Outlook> outlooks{};
  /// Each winner at the list price, or at all its cash if that is less.
  std::vector<Outlook> at_list_price{};
  /// At [bidder][rival]: the price up to which the bidder would rather pay it than see the rival
  /// win for as much. At most its cash; an infinite upper end says that it may be more.
  std::vector<std::vector<statistics::Estimate>> worths{};
  /// With win chances as utilities, joined by straight lines, and the bots' limits as caps.
  AuctionCase auction{};
};

inline constexpr std::int64_t kUsualLotGames = 4000;
inline constexpr std::int64_t kFewestLotGames = 2;

/// `entrants` is by seat, and `games` counts for each sale. Throws an InputError if the lot
/// has an owner.
LotStakes estimate_stakes(const Rules& rules, const Position& position, std::size_t lot,
                          std::span<const arena::Entrant> entrants, std::uint64_t games,
                          const Context& context);

}  // namespace standoff::board
