#include "games/duel/solve.hpp"

#include <memory>

#include "games/common/input_error.hpp"
#include "games/common/resources.hpp"
#include "games/duel/model.hpp"
#include "solvers/stochastic/backward_induction.hpp"

namespace standoff::duel {
namespace {

/// More than half a day of one core.
constexpr double kMostStates = 1e12;

/// Sweeps over more than this much ammo would take hours.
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

tabular::Solution solve(const Rules& rules, tabular::SolveRequest request) {
  if (!rules.turns) return solve_without_limit(rules, std::move(request));
  require_feasible(rules, request.keep_table ? count_states(rules, request.up_to) : 0);
  return tabular::solve(std::make_shared<Model>(rules), request);
}

}  // namespace standoff::duel
