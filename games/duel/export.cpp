#include "games/duel/export.hpp"

#include <algorithm>
#include <cmath>

#include "games/duel/model.hpp"
#include "games/duel/solve.hpp"
#include "games/tabular/exploit/export_against.hpp"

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
  tabular::SolveRequest request{
      .seat = seat, .settings = settings, .up_to = kMostCap, .keep_table = true};
  request.settings.tolerance = std::min(settings.tolerance, limit / 4);
  request.settings.monitor = settings.monitor.part(0, 0.4);
  const tabular::Solution solution = solve(rules, request);
  const tabular::TabularGame& game = *solution.game;

  stochastic::Settings judging = settings;
  judging.monitor = settings.monitor.part(0.4, 0.4);
  const auto judge_in = [&](const tabular::TabularGame& arena) {
    return [&](const tabular::CompactTable& table) {
      return tabular::exploitability(table, arena, seat, solution.start, judging);
    };
  };
  if (rules.turns && most_ammo(rules) > kTrialAmmo) {
    Rules trial_rules = rules;
    trial_rules.max_ammo = kTrialAmmo;
    const Model trial(trial_rules);
    tabular::ExportedTable found = shrink(game, seat, solution.table, limit, judge_in(trial));
    const bool passed_trial = found.is_within_limit();
    judging.monitor = settings.monitor.part(0.4, 1);
    found.exploitability = judge_in(game)(found.table);
    if (found.is_within_limit() || !passed_trial) return found;
  }
  return shrink(game, seat, solution.table, limit, judge_in(game));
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
