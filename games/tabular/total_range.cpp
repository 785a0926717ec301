#include "games/tabular/total_range.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "games/tabular/lookahead.hpp"
#include "solvers/stochastic/components.hpp"

namespace standoff::tabular {
namespace {

using stochastic::Outcome;
using stochastic::StateId;

template <class Visit>
void for_each_outcome_of(const stochastic::Game& game, StateId state, Visit visit) {
  for (const stochastic::Transition cell : game.stage(state).transitions()) {
    game.for_each_outcome(cell, visit);
  }
}

/// The most that the sizes of the rewards can be made to add up to on average, by value iteration.
double most_expected_turnover(const stochastic::Game& game) {
  constexpr int kMostSweeps = 1000;
  constexpr double kSettled = 1e-3;
  std::vector<double> turnovers(game.state_count());
  double most = 0;
  for (int sweep = 0; sweep < kMostSweeps; ++sweep) {
    for (StateId state = game.state_count(); state-- > 0;) {
      for (const stochastic::Transition cell : game.stage(state).transitions()) {
        double mean = 0;
        game.for_each_outcome(cell, [&](const Outcome& outcome) {
          const double later = stochastic::is_state(outcome.next) ? turnovers[outcome.next] : 0;
          mean += outcome.chance * (std::abs(outcome.reward) + later);
        });
        turnovers[state] = std::max(turnovers[state], mean);
      }
    }
    const double before = std::exchange(most, std::ranges::max(turnovers));
    if (before > (1 - kSettled) * most) break;
  }
  return most;
}

}  // namespace

Bounds total_range(const stochastic::Game& game) {
  const stochastic::Terms& terms = game.terms();
  const Bounds coarse = payoffs_left(game, 0);
  if (std::isfinite(game.payoff_range().width())) return coarse;
  double most_laps = terms.discount < 1 ? 1 / (1 - terms.discount) : kInfinity;
  if (terms.turns) most_laps = std::min<double>(most_laps, *terms.turns);

  // Play may stop anywhere, so every range holds 0.
  std::vector<std::optional<Bounds>> ranges(game.state_count());
  const stochastic::Components components(game);
  for (std::size_t index = 0; index < components.count(); ++index) {
    Bounds inside{0, 0};
    Bounds leaving{std::min(0.0, terms.unfinished), std::max(0.0, terms.unfinished)};
    for (const StateId state : components.states(index)) {
      for_each_outcome_of(game, state, [&](const Outcome& outcome) {
        std::optional<Bounds> later =
            outcome.next == stochastic::kEnd ? Bounds{0, 0} : terms.beyond;
        if (stochastic::is_state(outcome.next)) later = ranges[outcome.next];
        Bounds& range = later ? leaving : inside;
        const Bounds rest = later.value_or(Bounds{0, 0});
        range = {std::min(range.lower, outcome.reward + std::min(0.0, rest.lower)),
                 std::max(range.upper, outcome.reward + std::max(0.0, rest.upper))};
      });
    }
    if (inside.lower < 0) leaving.lower += most_laps * inside.lower;
    if (inside.upper > 0) leaving.upper += most_laps * inside.upper;
    for (const StateId state : components.states(index)) ranges[state] = leaving;
  }
  const Bounds range = ranges[terms.start].value_or(coarse);
  return {std::max(coarse.lower, range.lower), std::min(coarse.upper, range.upper)};
}

Bounds likely_total_range(const stochastic::Game& game) {
  Bounds range = total_range(game);
  if (!std::isfinite(range.width())) {
    // By Markov's inequality, each further stretch of twice the mean has at most half the chance.
    constexpr double kHalvings = 20;
    const double reach = kHalvings * (2 * most_expected_turnover(game) + game.payoff_scale());
    range = {std::max(range.lower, -reach), std::min(range.upper, reach)};
  }
  return range;
}

}  // namespace standoff::tabular
