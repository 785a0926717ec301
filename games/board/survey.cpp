#include "games/board/survey.hpp"

#include <algorithm>

#include "games/board/bidding/auction_case.hpp"
#include "games/board/bidding/series.hpp"
#include "games/board/bots/agents.hpp"
#include "games/board/bots/profile.hpp"
#include "solvers/ranking.hpp"

namespace standoff::board {
namespace {

/// Prices and bids rise with every cap, so the most timid and the boldest table bound all others.
auction::CapBounds bounds_for_any_styles(const Rules& rules, Money list_price) {
  const auto [timid, bold] = std::ranges::minmax(nine_styles(), {}, &Profile::aggression);
  const auto bounds_at = [&](double aggression) {
    return bounds_of(rules.board.steps,
                     std::vector(rules.seats(), auction::formula_cap(list_price, aggression)));
  };
  const auction::CapBounds least = bounds_at(timid.aggression);
  auction::CapBounds bounds = bounds_at(bold.aggression);
  bounds.min_price = least.min_price;
  bounds.min_bids = least.min_bids;
  return bounds;
}

}  // namespace

Survey survey(const ArenaGame& game, const Context& context) {
  constexpr double kGamesForBids = 600'000;
  constexpr double kGamesPerStyle = 10'000;
  constexpr double kFewestGames = 100;
  const Rules& rules = game.rules();
  const auto scaled = [&](double games) {
    const double length = std::max(1.0, rules.rounds / double{Rules::kUsualRounds});
    return static_cast<std::uint64_t>(
        std::clamp<double>(games * context.effort / length, kFewestGames, kMostGames));
  };
  Survey result{.odds = odds_of(rules.board, JailPolicy::Short),
                .games_per_style = scaled(kGamesPerStyle)};
  if (!rules.board.groups.empty()) {
    result.bids = solve_bids(rules, enter_playout_bot(kUsualBot, rules), scaled(kGamesForBids),
                             context.part(0, 0.8));
  }
  for (const Group& group : rules.board.groups) {
    result.auctions.push_back(bounds_for_any_styles(rules, group.top_price));
  }

  ThreadPool pool(context.threads);
  const arena::Entrant mixed = game.enter("mixed");
  const std::vector<std::string>& styles = game.facts().entrants;
  for (const std::string& style : styles) {
    const arena::Entrant challenger = game.enter(style);
    const Contest contest{rules, challenger, mixed, result.games_per_style,
                          streams_for(Purpose::Scoring, context.seed)};
    const double share = 0.2 / static_cast<double>(styles.size());
    const double done = 0.8 + share * static_cast<double>(result.styles.size());
    const Monitor step = context.monitor.part(done, done + share);
    result.styles.push_back({style, win_rate(play_series(contest, {}, pool, step))});
  }
  rank_by(result.styles, [](const StyleScore& score) { return score.win_rate.value; });
  return result;
}

}  // namespace standoff::board
