// The bid table of a board, and how it does on fresh games.
#pragma once

#include "games/board/bidding/series.hpp"
#include "games/board/bidding/tuning.hpp"

namespace standoff::board {

inline constexpr std::string_view kUsualBot = "hard-monopolist";
inline constexpr std::int64_t kUsualSolveGames = 2'400'000;

/// The win rate that one player gains by other bids, if all the others bid from the table.
struct TableDefence {
  /// By the last table that tuning found against it.
  statistics::Estimate other_table;
  /// By that table, while it also makes each rival pay the whole limit that it knows the rival has.
  statistics::Estimate informed;
  bool has_settled = false;
};

/// The bot against copies of one rival, with the same dice.
struct TableScore {
  std::string rival;
  std::size_t players = 0;
  statistics::Estimate with_table;
  statistics::Estimate with_formula;
  statistics::Estimate gain;
  /// Where the rival is the bot itself.
  std::optional<TableDefence> defence{};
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
  /// For each figure of `scores`: against the bot itself and against `mixed`, for the rules' number
  /// of seats, and then against itself for each other number of players.
  std::uint64_t score_games = 0;
  std::vector<TableScore> scores{};
  /// In the order of JailPolicy.
  std::vector<Landing> landings{};
};

/// `bot` comes from `enter_playout_bot`. Throws an InputError if the board has no lots.
BidSolution fit_bids(const Rules& rules, const arena::Entrant& bot, std::uint64_t games,
                     const Context& context);

/// The same, tuned and scored.
BidSolution solve_bids(const Rules& rules, const arena::Entrant& bot, std::uint64_t games,
                       const Context& context);

}  // namespace standoff::board
