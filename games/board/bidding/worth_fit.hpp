// From samples to rows of the bid table. A row's bid is the price at which a straight line through
// its samples crosses zero.
#pragma once

#include "games/board/bidding/worth_samples.hpp"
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

}  // namespace standoff::board
