// Evidence on what lots are worth. Positions are drawn from self-play. In each, one unsold lot is
// sold at a random price to each player in turn, and the game is played out with the same dice. A
// player's advantage is its share of the win as the buyer, less that when a rival is.
#pragma once

#include "games/board/bidding/series.hpp"

namespace standoff::board {

/// The sums for a straight line of advantage against price.
struct Moments {
  double count = 0;
  double price = 0;
  double price_squared = 0;
  double advantage = 0;
  double product = 0;
  Money top_price = 0;

  /// A negative weight takes `more` out again, but leaves `top_price`.
  void add(const Moments& more, double weight = 1);
};

/// Batches share no game, so they are independent.
inline constexpr std::size_t kWorthBatches = 40;
using BatchMoments = std::array<Moments, kWorthBatches>;

inline constexpr std::size_t kCashBands = 4;
/// The least cash of each band.
std::array<Money, kCashBands> cash_bands(const Board& board);

/// Of one group in one situation: by players from 2, and by cash band.
using WorthCells = std::array<std::array<BatchMoments, kCashBands>, kMostPlayers - 1>;

/// By group and situation. Covers the rules' number of players, or if that is open, 2 to 6.
std::vector<std::array<WorthCells, kSituations.size()>> sample_worths(const Rules& rules,
                                                                      const arena::Entrant& bot,
                                                                      std::uint64_t games,
                                                                      const Context& context);

}  // namespace standoff::board
