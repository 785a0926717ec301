// From samples to rows of the bid table. A row's bid is the price at which a straight line through
// its samples crosses zero.
#pragma once

#include <functional>

#include "games/board/bidding/worth_samples.hpp"
#include "games/board/board.hpp"
#include "solvers/statistics/intervals.hpp"

namespace standoff::board {

struct FittedRow : BidRow {
  /// 95%, for the worth. Not known, with the list price as the bid, if the samples are too few.
  Bounds interval{};
  std::uint64_t samples = 0;
};

/// Rows that cover all cash and players, split only where the samples show that it matters.
std::vector<FittedRow> fit_rows(const Board& board, std::size_t group, Situation situation,
                                const WorthCells& cells);

// The price at which winning a lot stops being an advantage.

/// The highest price up to `top` before the advantage first turns negative. The interval holds the
/// prices at which the advantage could be zero, as in Fieller's method (1954); its upper end is
/// infinite if the advantage could last to `top`.
statistics::Estimate break_even(Money top,
                                const std::function<statistics::Estimate(Money)>& advantage);

}  // namespace standoff::board
