#include "games/duel/export.hpp"

#include <algorithm>
#include <cmath>

#include "games/duel/model.hpp"
#include "games/duel/solve.hpp"
#include "games/tabular/exploit/export_against.hpp"
#include "games/tabular/export.hpp"

namespace standoff::duel {
namespace {

/// Each step of the cap about halves what it costs, so one beyond this would only show rounding.
constexpr int kMostCap = 40;

/// Where ammo can exceed this, the search judges tables in a game with this cap on ammo, which is
/// far quicker. Only the winner is judged in the real game.
constexpr int kTrialAmmo = 128;

}  // namespace

tabular::ExportedTable export_table(const Rules& rules, Player seat, double limit,
                                    const stochastic::Settings& settings) {
  tabular::SolveRequest request =
      tabular::request_for_export(seat, limit, /*payoff_magnitude=*/1, settings);
  request.up_to = kMostCap;
  const tabular::Solution solution = solve(rules, request);
  const tabular::TabularGame& game = *solution.game;

  if (rules.turns && most_ammo(rules) > kTrialAmmo) {
    Rules trial = rules;
    trial.max_ammo = kTrialAmmo;
    tabular::ExportedTable found = shrink_solution(solution, Model(trial), limit, settings);
    const bool passed_trial = found.is_within_limit();
    stochastic::Settings judging = settings;
    judging.monitor = settings.monitor.part(tabular::kSolvingShare, 1);
    found.exploitability = exploitability(found.table, game, seat, solution.start, judging);
    if (found.is_within_limit() || !passed_trial) return found;
  }
  return shrink_solution(solution, game, limit, settings);
}

tabular::ExportedTable export_against(const ArenaGame& game, Player seat,
                                      const arena::Entrant& agent, double limit,
                                      const stochastic::Settings& settings) {
  constexpr double kLeastCap = 12;
  const double cap = std::clamp<double>(4 - std::log2(limit), kLeastCap, kMostCap);
  Rules trial = game.rules();
  trial.max_ammo = std::min(trial.max_ammo, static_cast<int>(cap));
  return tabular::export_against(game, Model(trial), seat, agent, limit, settings);
}

}  // namespace standoff::duel
