#include "games/board/bidding/solve.hpp"

#include <algorithm>

#include "games/board/bots/agents.hpp"
#include "games/board/bots/profile.hpp"
#include "games/common/input_error.hpp"
#include "solvers/auction/caps.hpp"

namespace standoff::board {
namespace {

TableScore score_table(const Contest& contest, const Tactics& table, ThreadPool& pool,
                       const Monitor& monitor) {
  const Series formula = play_series(contest, {}, pool, monitor.part(0, 0.5));
  const Series improved = play_series(contest, table, pool, monitor.part(0.5, 1));
  return {contest.rival.label, contest.rules.seats(), win_rate(improved), win_rate(formula),
          gain_over(improved, formula)};
}

/// `among_copies` is of the bot against itself.
TableDefence attack_table(const Contest& among_copies, std::span<const FittedRow> all_rows,
                          const TunedRows& tuned, ThreadPool& pool, const Monitor& monitor) {
  const Tactics table = tactics_of(among_copies.rules.board, all_rows);
  const arena::Entrant rival = with_tactics(among_copies.rival, table);
  const Contest contest{among_copies.rules, among_copies.challenger, rival, among_copies.games / 2,
                        among_copies.streams};
  // Once a player is out, the response bids as the table does.
  std::vector<FittedRow> rows = tuned.response;
  rows.insert(rows.end(), all_rows.begin(), all_rows.end());
  Tactics response = tactics_of(contest.rules.board, rows);
  const Series alike = play_series(contest, table, pool, monitor.part(0, 0.3));
  const Series other = play_series(contest, response, pool, monitor.part(0.3, 0.6));
  response.pushes = true;
  const Series informed = play_series(contest, response, pool, monitor.part(0.6, 1));
  return {gain_over(other, alike), gain_over(informed, alike), tuned.has_settled};
}

Rules for_players(Rules rules, std::size_t players) {
  rules.players = players;
  return rules;
}

/// Tunes those of the rows that are for the rules' number of players.
TunedRows tune_in_place(const Rules& rules, const arena::Entrant& bot, std::vector<FittedRow>& rows,
                        std::uint64_t games, const Context& context) {
  const auto is_own = [&](const FittedRow& row) { return row.fits(row.cash.least, rules.seats()); };
  std::vector<FittedRow> own;
  std::ranges::copy_if(rows, std::back_inserter(own), is_own);
  TunedRows tuned = tune_rows(rules, bot, own, games, context);
  for (auto next = tuned.rows.begin(); FittedRow & row : rows) {
    if (is_own(row)) row = *next++;
  }
  return tuned;
}

/// For `mixed`, that of a style that it is dealt.
double aggression_of(const Rules& rules, const arena::Entrant& bot) {
  const BotLineup lineup(std::vector(rules.seats(), &bot));
  const Referee referee(rules, Position::at_start(rules.board, rules.seats()), lineup.bots(), {});
  return lineup.bots().front()->profile().aggression;
}

}  // namespace

BidSolution fit_bids(const Rules& rules, const arena::Entrant& bot, std::uint64_t games,
                     const Context& context) {
  const Board& board = rules.board;
  if (board.groups.empty()) throw InputError("this board has no lots to bid for; add some");

  BidSolution solution{bot.label, context.seed, games};
  solution.aggression = aggression_of(rules, bot);
  ThreadPool pool(context.threads);
  solution.rows =
      fit_rows(board, sample_worths(rules, bot, games, context), pool, context.monitor.part(0, 0));
  for (const Group& group : board.groups)
    solution.caps.push_back(auction::formula_cap(group.top_price, solution.aggression));
  for (const JailPolicy policy : {JailPolicy::Short, JailPolicy::Long, JailPolicy::LongReroll}) {
    solution.landings.push_back(landing_odds(board, policy));
  }
  return solution;
}

BidSolution solve_bids(const Rules& rules, const arena::Entrant& bot, std::uint64_t games,
                       const Context& context) {
  constexpr double kFitted = 0.35;
  constexpr double kTuned = 0.75;
  BidSolution solution = fit_bids(rules, bot, (2 * games + 4) / 5, context.part(0, kFitted));
  const std::uint64_t tuning_games = games - solution.games;
  solution.games = games;
  solution.score_games = std::max<std::uint64_t>(games / 120, 120);

  const auto [fewest, most] = player_counts(rules);
  const std::size_t counts = most - fewest + 1;
  const auto part_for = [&, first = fewest](std::size_t players, double from, double to) {
    const double step = (to - from) / static_cast<double>(counts);
    return context.part(from + step * static_cast<double>(players - first),
                        from + step * static_cast<double>(players + 1 - first));
  };
  // Bids matter more among few players, and so does tuning them.
  const auto games_for = [&](std::size_t players) {
    constexpr std::array<std::uint64_t, kMostPlayers - 1> kTenths{5, 2, 1, 1, 1};
    return counts == 1 ? tuning_games : tuning_games * kTenths.at(players - 2) / 10;
  };
  std::vector<TunedRows> tuned;
  for (std::size_t players = fewest; players <= most; ++players)
    tuned.push_back(tune_in_place(for_players(rules, players), bot, solution.rows,
                                  games_for(players), part_for(players, kFitted, kTuned)));

  const Tactics table = tactics_of(rules.board, solution.rows);
  const StreamName fresh = streams_for(Purpose::Scoring, context.seed);
  ThreadPool pool(context.threads);
  for (std::size_t players = fewest; players <= most; ++players) {
    const Rules seated = for_players(rules, players);
    const Contest contest{seated, bot, bot, solution.score_games, fresh};
    const Monitor monitor = part_for(players, kTuned, 0.98).monitor;
    TableScore score = score_table(contest, table, pool, monitor.part(0, 0.6));
    score.defence =
        attack_table(contest, solution.rows, tuned[players - fewest], pool, monitor.part(0.6, 1));
    solution.scores.insert(
        players == rules.seats() ? solution.scores.begin() : solution.scores.end(), score);
  }
  if (bot.spec != "mixed") {
    const arena::Entrant mixed = enter_playout_bot("mixed", rules);
    solution.scores.insert(solution.scores.begin() + 1,
                           score_table({rules, bot, mixed, solution.score_games, fresh}, table,
                                       pool, context.monitor.part(0.98, 1)));
  }
  return solution;
}

}  // namespace standoff::board
