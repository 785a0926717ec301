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
  return {contest.rival.label, win_rate(improved), win_rate(formula), gain_over(improved, formula)};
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
  const auto cells = sample_worths(rules, bot, games, context);
  for (std::size_t group = 0; group < board.groups.size(); ++group) {
    solution.caps.push_back(
        auction::formula_cap(board.groups[group].top_price, solution.aggression));
    for (const Situation situation : kSituations) {
      if (!can_arise(board.groups[group], situation)) continue;
      const std::vector<FittedRow> rows =
          fit_rows(board, group, situation, cells[group][static_cast<std::size_t>(situation)]);
      solution.rows.insert(solution.rows.end(), rows.begin(), rows.end());
    }
  }
  for (const JailPolicy policy : {JailPolicy::Short, JailPolicy::Long, JailPolicy::LongReroll}) {
    solution.landings.push_back(landing_odds(board, policy));
  }
  return solution;
}

Tactics tactics_of(const Board& board, std::span<const FittedRow> rows,
                   std::span<const Situation> situations) {
  std::vector<BidRow> kept;
  for (const BidRow& row : rows) {
    if (std::ranges::count(situations, row.situation) > 0) kept.push_back(row);
  }
  return {kept.empty() ? nullptr : std::make_shared<BidTable>(board, kept)};
}

BidSolution solve_bids(const Rules& rules, const arena::Entrant& bot, std::uint64_t games,
                       const Context& context) {
  constexpr double kFitShare = 0.92;
  BidSolution solution = fit_bids(rules, bot, games, context.part(0, kFitShare));
  const Tactics table = tactics_of(rules.board, solution.rows);
  solution.score_games = std::max<std::uint64_t>(games / 50, 120);
  std::vector<arena::Entrant> rivals{bot};
  if (bot.spec != "mixed") rivals.push_back(enter_playout_bot("mixed", rules));
  ThreadPool pool(context.threads);
  for (const arena::Entrant& rival : rivals) {
    const double share = 1 / static_cast<double>(rivals.size());
    const double done = share * static_cast<double>(solution.scores.size());
    solution.scores.push_back(score_table(
        {rules, bot, rival, solution.score_games, streams_for(Purpose::Scoring, context.seed)},
        table, pool, context.monitor.part(kFitShare, 1).part(done, done + share)));
  }
  return solution;
}

}  // namespace standoff::board
