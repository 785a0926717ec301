#include "games/duel/survey.hpp"

#include <algorithm>

#include "games/duel/solve.hpp"
#include "games/tabular/exploit/exploit.hpp"

namespace standoff::duel {
namespace {

std::optional<CbetaComparison> cbeta_against_truth(Rules rules,
                                                   const stochastic::Settings& settings) {
  if (rules.max_ammo != Rules::kNoCap || rules.draw_value != 0) return std::nullopt;
  rules.turns.reset();
  return compare_with_cbeta(solve(rules, {.settings = settings, .keep_table = true}));
}

/// For the progress bar: a bot that learns is judged from play, which takes far longer.
double work_of_exploiting(const arena::Entrant& bot) {
  return bot.recall == arena::Recall::None ? 1 : 30;
}

}  // namespace

Survey survey(const ArenaGame& game, const Context& context) {
  constexpr double kContestGames = 100;
  constexpr double kShareOfProbing = 0.3;
  constexpr double kTableLimit = 1e-3;
  const Rules& rules = game.rules();

  // Bots that never fire play to the limit, so a longer game gets fewer of them.
  const double effort = context.effort / std::max(1.0, rules.turns.value_or(tabular::kLongestGame) /
                                                           double{Rules::kContestTurns});

  const stochastic::Settings quick_step{.threads = context.threads,
                                        .monitor = context.monitor.part(0, 0.02)};
  Survey result;
  result.cbeta = cbeta_against_truth(rules, quick_step);
  result.table = export_table(rules, Player::Second, kTableLimit, quick_step);

  result.baselines = enter_all(game, game.facts().baselines);
  double work = 0;
  for (const arena::Entrant& baseline : result.baselines) work += work_of_exploiting(baseline);
  double done = 0.02;
  for (const arena::Entrant& baseline : result.baselines) {
    const double share = 0.88 * work_of_exploiting(baseline) / work;
    tabular::ExploitRequest request{.context = context.part(done, done + share)};
    request.context.effort = kShareOfProbing * effort;
    result.exploitabilities.push_back(exploit(game, baseline, request).exploitability);
    done += share;
  }

  result.field = enter_all(game, game.facts().entrants);
  result.run = {.context = context.part(0.9, 0.98),
                .games = static_cast<std::uint64_t>(std::max(2.0, kContestGames * effort))};
  result.elimination = play_elimination(game, result.field, result.run);
  result.run.context = context.part(0.98, 1);
  result.round_robin = play_round_robin(game, result.field, result.run);
  return result;
}

}  // namespace standoff::duel
