#include "games/duel/survey.hpp"

#include <algorithm>

#include "games/duel/export.hpp"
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

Survey survey(const ArenaGame& game, double effort, std::uint64_t seed,
              const stochastic::Settings& settings) {
  constexpr double kContestGames = 100;
  constexpr double kShareOfProbing = 0.3;
  constexpr double kTableLimit = 1e-3;
  const Rules& rules = game.rules();
  const Monitor& monitor = settings.monitor;
  // Bots that never fire play to the limit, so a longer game gets fewer of them.
  effort /=
      std::max(1.0, rules.turns.value_or(tabular::kLongestGame) / double{Rules::kContestTurns});

  stochastic::Settings quick_step = settings;
  quick_step.monitor = monitor.part(0, 0.02);
  Survey result;
  result.cbeta = cbeta_against_truth(rules, quick_step);
  result.table = export_table(rules, Player::Second, kTableLimit, quick_step);

  result.baselines = enter_all(game, game.facts().baselines);
  double work = 0;
  for (const arena::Entrant& baseline : result.baselines) work += work_of_exploiting(baseline);
  double done = 0.02;
  for (const arena::Entrant& baseline : result.baselines) {
    const double share = 0.88 * work_of_exploiting(baseline) / work;
    const tabular::ExploitRequest request{.effort = kShareOfProbing * effort,
                                          .seed = seed,
                                          .threads = settings.threads,
                                          .monitor = monitor.part(done, done + share)};
    result.exploitabilities.push_back(exploit(game, baseline, request).exploitability);
    done += share;
  }

  result.field = enter_all(game, game.facts().entrants);
  result.run = {.seed = seed,
                .games = static_cast<std::uint64_t>(std::max(2.0, kContestGames * effort)),
                .threads = settings.threads,
                .monitor = monitor.part(0.9, 0.98)};
  result.elimination = play_elimination(game, result.field, result.run);
  result.run.monitor = monitor.part(0.98, 1);
  result.round_robin = play_round_robin(game, result.field, result.run);
  return result;
}

}  // namespace standoff::duel
