// Tunes a table on its win rate. Bidding a lot's worth is not best, since a higher limit also makes
// a rival pay more for the lots that it wins, and the model of worths is only a model.
#pragma once

#include "games/board/bidding/worth_fit.hpp"

namespace standoff::board {

/// For bidding from the rows of these situations.
Tactics tactics_of(const Board& board, std::span<const FittedRow> rows,
                   std::span<const Situation> situations = kSituations);

/// Tuning ends once a response to the table gains less win rate than this.
inline constexpr double kSettledGain = 0.005;

struct TunedRows {
  std::vector<FittedRow> rows;
  /// The last response that was found to them.
  std::vector<FittedRow> response;
  /// Whether it gained less than kSettledGain, and the games were enough to look for one.
  bool has_settled = false;
};

/// Tunes the bids of `rows`, which are those for the rules' number of players, in about so
/// many games: first against the bot's own bids, and then against the table itself. Each further
/// round of that takes a third as many more.
TunedRows tune_rows(const Rules& rules, const arena::Entrant& bot, std::span<const FittedRow> rows,
                    std::uint64_t games, const Context& context);

}  // namespace standoff::board
