// The bid table of a board, and how it does on fresh games.
#pragma once

#include "games/board/bidding/series.hpp"
#include "games/board/bidding/worth_fit.hpp"

namespace standoff::board {

inline constexpr std::string_view kUsualBot = "hard-monopolist";
inline constexpr std::int64_t kUsualSolveGames = 1'000'000;

/// The bot against copies of one rival, with the same dice.
struct TableScore {
  std::string rival;
  statistics::Estimate with_table;
  statistics::Estimate with_formula;
  statistics::Estimate gain;
};

struct BidSolution {
  /// The label of the bot that played every seat.
  std::string bot;
  std::uint64_t seed = 0;
  std::uint64_t games = 0;
  /// By group, situation, cash and players. Exported code relies on that order.
  std::vector<FittedRow> rows{};
  /// The bot's own, and by group the formula's cap for the dearest lot.
  double aggression = 0;
  std::vector<Money> caps{};
  /// For each figure of `scores`: against the bot itself, then against `mixed`.
  std::uint64_t score_games = 0;
  std::vector<TableScore> scores{};
  /// In the order of JailPolicy.
  std::vector<Landing> landings{};
};

/// `bot` comes from `enter_playout_bot`. Throws an InputError if the board has no lots.
BidSolution fit_bids(const Rules& rules, const arena::Entrant& bot, std::uint64_t games,
                     const Context& context);

/// The same, with its scores.
BidSolution solve_bids(const Rules& rules, const arena::Entrant& bot, std::uint64_t games,
                       const Context& context);

/// For bidding from the rows of these situations.
Tactics tactics_of(const Board& board, std::span<const FittedRow> rows,
                   std::span<const Situation> situations = kSituations);

}  // namespace standoff::board
