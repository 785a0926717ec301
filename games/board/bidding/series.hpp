// One challenger against copies of one rival, moving round the seats. Two series with the same
// streams share their dice.
#pragma once

#include "games/arena/tally.hpp"
#include "games/board/bidding/experiment.hpp"

namespace standoff::board {

struct Contest {
  const Rules& rules;
  const arena::Entrant& challenger;
  const arena::Entrant& rival;
  std::uint64_t games = 0;
  StreamName streams;
  /// It slows the games.
  bool counts_sales = false;
};

/// Lots won at auction.
struct Sales {
  std::uint64_t count = 0;
  double paid = 0;
  double list_prices = 0;

  Sales& operator+=(const Sales& more);
  /// Not a number if there were none.
  [[nodiscard]] double price_over_list() const { return paid / list_prices; }
};

struct SaleCounts {
  /// The challenger's lots that completed a group, and its others.
  Sales completing;
  Sales other;
  Sales by_rivals;
};

struct Series {
  /// The challenger's share of the win, by game.
  std::vector<float> shares;
  /// The games of a batch have the same agents. Empty if no agent can remember.
  std::optional<std::size_t> batches{};
  SaleCounts sales{};
  /// Only its forfeits are filled in: those of any seat.
  arena::Tally faults{};
};

Series play_series(const Contest& contest, const Tactics& tactics, ThreadPool& pool,
                   const Monitor& monitor);

statistics::Estimate win_rate(const Series& series);
/// From the differences game by game.
statistics::Estimate gain_over(const Series& series, const Series& baseline);

}  // namespace standoff::board
