#include "games/duel/solve.hpp"

#include <algorithm>
#include <cmath>
#include <memory>

#include "games/common/input_error.hpp"
#include "games/common/resources.hpp"
#include "games/duel/model.hpp"
#include "games/tabular/exploit/export_against.hpp"
#include "games/tabular/export.hpp"
#include "solvers/stochastic/backward_induction.hpp"

namespace standoff::duel {
namespace {

/// More than half a day of one core.
constexpr double kMostStates = 1e12;

/// Solving for more than this much ammo would take too long.
constexpr int kMostUpTo = 1000;

/// How far beyond the reported states the model without a turn limit reaches, at first and at most.
constexpr int kFirstMargin = 12;
constexpr int kLastMargin = 96;

double square(double x) {
  return x * x;
}

tabular::Solution solve_without_limit(const Rules& rules, tabular::SolveRequest request) {
  int up_to = request.up_to.value_or(kDefaultUpTo);
  if (request.focus) up_to = std::max(up_to, std::ranges::max(request.focus->coordinates));
  up_to = std::min(up_to, rules.max_ammo);
  if (up_to > kMostUpTo) {
    throw InputError(
        "{} up to {} ammo has {} states, and would take hours; ask for at most {} ammo",
        rules.spec(), up_to, describe_count(square(up_to + 1.0)), kMostUpTo);
  }
  request.up_to = up_to;

  double last_gap = kInfinity;
  for (int margin = kFirstMargin;; margin *= 2) {
    const int truncation = up_to + margin;
    tabular::Solution solution =
        tabular::solve(std::make_shared<Model>(rules, truncation), request);
    const bool more_may_help =
        truncation < rules.max_ammo && margin < kLastMargin && solution.gap < last_gap / 2;
    if (solution.reached_tolerance() || !more_may_help) return solution;
    last_gap = solution.gap;
  }
}

/// Each step of the cap about halves what it costs, so one beyond this would only show rounding.
constexpr int kMostCap = 40;

/// Where ammo can exceed this, the search judges tables in a game with this cap on ammo, which is
/// far quicker. Only the winner is judged in the real game.
constexpr int kTrialAmmo = 128;

}  // namespace

double count_states(const Rules& rules, std::optional<int> up_to) {
  if (!rules.turns) return square(std::min(rules.max_ammo, up_to.value_or(kDefaultUpTo)) + 1.0);
  // Turn t has (t + 1)^2 states, until ammo reaches its top.
  const double side = std::min(most_ammo(rules), up_to.value_or(Rules::kNoCap)) + 1.0;
  return side * (side + 1) * (2 * side + 1) / 6 + (*rules.turns - side) * square(side);
}

void require_feasible(const Rules& rules, double table_rows) {
  const double states = count_states(rules, std::nullopt);
  const std::string work = fmt::format("{} ({} states)", rules.spec(), describe_count(states));
  const double model =
      stochastic::bytes_for_induction(square(most_ammo(rules) + 1.0), kActionCount, kActionCount);
  require_memory(work, model, "lower turns or set max-ammo");
  if (table_rows > 0) {
    const double table =
        tabular::StrategyTable::bytes_for(table_rows, rules.turns.value_or(1), kActionCount);
    require_memory("the table of " + work, model + table,
                   "keep fewer rows with --up-to, lower turns or set max-ammo");
  }
  if (states > kMostStates) {
    throw InputError("{} is beyond the limit of {} states; lower turns or max-ammo", work,
                     describe_count(kMostStates));
  }
}

Rules with_enough_ammo(Rules rules) {
  if (most_ammo(rules) > kTrialAmmo) rules.max_ammo = kMostCap;
  return rules;
}

tabular::Solution solve(const Rules& rules, tabular::SolveRequest request) {
  if (!rules.turns) return solve_without_limit(rules, std::move(request));
  require_feasible(rules, request.keep_table ? count_states(rules, request.up_to) : 0);
  return tabular::solve(std::make_shared<Model>(rules), request);
}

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
                                      std::span<const arena::Entrant> field, double limit,
                                      const stochastic::Settings& settings) {
  constexpr double kLeastCap = 12;
  const double cap = std::clamp<double>(4 - std::log2(limit), kLeastCap, kMostCap);
  Rules trial = game.rules();
  trial.max_ammo = std::min(trial.max_ammo, static_cast<int>(cap));
  return tabular::export_against(game, Model(trial), seat, field, limit, settings);
}

}  // namespace standoff::duel
