// Evidence on what lots are worth. Positions are drawn from self-play. In each, one unsold lot is
// sold at a random price to each player in turn, and the game is played out with the same dice. A
// player's advantage is its share of the win as the buyer, less that when a rival is.
#pragma once

#include "games/board/bidding/series.hpp"

namespace standoff::board {

/// Sums over samples at about the same price.
struct PriceBin {
  double count = 0;
  double price = 0;
  double advantage = 0;
  double squares = 0;

  void add(const PriceBin& more);
};

inline constexpr std::size_t kPriceBins = 14;
using PriceBins = std::array<PriceBin, kPriceBins>;

/// Batches share no game, so they are independent.
inline constexpr std::size_t kWorthBatches = 16;

/// The evidence for one row of the table.
struct RowSamples {
  BidRow row;
  /// Among the bands of cash, from 0.
  std::size_t band = 0;
  std::array<PriceBins, kWorthBatches> batches{};

  void add(const Board& board, std::size_t batch, Money price, double advantage);
};

/// The numbers of players that a table covers: the rules' own, or if that is open, 2 to 6.
Range<std::size_t> player_counts(const Rules& rules);

/// Every row of a table, by group, situation, cash and players, and without any samples.
std::vector<RowSamples> empty_rows(const Rules& rules);

std::vector<RowSamples> sample_worths(const Rules& rules, const arena::Entrant& bot,
                                      std::uint64_t games, const Context& context);

}  // namespace standoff::board
