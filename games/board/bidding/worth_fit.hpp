// From samples to what each lot is worth: the price at which winning it stops being an advantage.
//
// In a row, the advantage at the price p is taken to be k (1 - (p / worth)^bend). The logarithms of
// k, of the bend and of the worth beyond the mortgage value are sums of effects of the group, the
// situation, the cash and the players, so every sample speaks for many rows.
#pragma once

#include "games/board/bidding/worth_samples.hpp"
#include "games/board/board.hpp"
#include "solvers/statistics/intervals.hpp"

namespace standoff::board {

struct FittedRow : BidRow {
  /// Among the bands of cash, from 0.
  std::size_t band = 0;
  /// It is capped at the row's most cash.
  statistics::Estimate worth{};
  std::uint64_t samples = 0;
};

/// What the bank lends on the group's dearest lot, at once. No lot is worth less.
Money mortgage_value(const Board& board, std::size_t group);

/// Each row bids its worth, without that cap.
std::vector<FittedRow> fit_rows(const Board& board, std::span<const RowSamples> samples,
                                ThreadPool& pool, const Monitor& monitor = {});

/// Raises amounts, by row, until none falls with more cash, or from the first lot of a group to
/// the second and the last, or is lower for blocking than for a first lot.
void make_monotone(std::span<const FittedRow> rows, std::span<double> amounts);

}  // namespace standoff::board
