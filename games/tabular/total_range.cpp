#include "games/tabular/lookahead.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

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

Bounds overlap(Bounds a, Bounds b) {
  const double lower = std::max(a.lower, b.lower);
  // Rounding may leave two ranges of one point a hair apart.
  return {lower, std::max(lower, std::min(a.upper, b.upper))};
}

/// The most that the sizes of the rewards can be made to add up to on average, by value iteration.
double most_expected_turnover(const stochastic::Game& game) {
  constexpr int kMostRangeSweeps = 1000;
  constexpr double kRangeSettled = 1e-3;
  std::vector<double> turnovers(game.state_count());
  double most = 0;
  double rise = 0;
  double to_come = 0;
  for (int sweep = 0; sweep < kMostRangeSweeps; ++sweep) {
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
    const double earlier_rise = std::exchange(rise, most - before);
    // The rises shrink by a steady factor, so the rest is a geometric series.
    to_come = rise < earlier_rise ? rise * rise / (earlier_rise - rise) : kMostRangeSweeps * rise;
    if (to_come <= kRangeSettled * most) break;
  }
  return most + to_come;
}

/// By state, a range that holds the total of every play from there, even one that stops anywhere.
std::vector<Bounds> rough_ranges(const stochastic::Game& game) {
  const stochastic::Terms& terms = game.terms();
  const Bounds coarse = payoffs_left(game, 0);
  if (std::isfinite(game.payoff_range().width()))
    return std::vector<Bounds>(game.state_count(), coarse);
  double most_laps = terms.discount < 1 ? 1 / (1 - terms.discount) : kInfinity;
  if (terms.turns) most_laps = std::min<double>(most_laps, *terms.turns);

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
  std::vector<Bounds> found;
  for (const std::optional<Bounds>& range : ranges)
    found.push_back(overlap(range.value_or(coarse), coarse));
  return found;
}

/// The range of a state, given those of the states after it.
Bounds backed_up(const stochastic::Game& game, StateId state, const std::vector<Bounds>& later) {
  const stochastic::Terms& terms = game.terms();
  Bounds range{kInfinity, -kInfinity};
  for_each_outcome_of(game, state, [&](const Outcome& outcome) {
    Bounds rest = outcome.next == stochastic::kEnd ? Bounds{0, 0} : terms.beyond;
    if (stochastic::is_state(outcome.next)) rest = later[outcome.next];
    range = {std::min(range.lower, outcome.reward + terms.discount * rest.lower),
             std::max(range.upper, outcome.reward + terms.discount * rest.upper)};
  });
  return range;
}

}  // namespace

Bounds total_range(const stochastic::Game& game) {
  constexpr double kMostCells = 2e7;
  constexpr double kLeastSweeps = 3;
  const stochastic::Terms& terms = game.terms();
  double cells = 0;
  for (StateId state = 0; state < game.state_count(); ++state) {
    cells += static_cast<double>(game.stage(state).transitions().size());
  }
  const int most_sweeps = static_cast<int>(std::max(kLeastSweeps, kMostCells / (cells + 10)));

  // With a turn limit the ranges are built up from the last turn, and hold only once that is done.
  // Without one every sweep narrows ranges that already hold.
  const std::vector<Bounds> rough = rough_ranges(game);
  std::vector<Bounds> ranges =
      terms.turns ? std::vector<Bounds>(rough.size(), {terms.unfinished, terms.unfinished}) : rough;
  std::vector<Bounds> later;
  bool has_moved = true;
  int sweep = 0;
  for (; has_moved && sweep < std::min(most_sweeps, terms.turns.value_or(most_sweeps)); ++sweep) {
    has_moved = false;
    if (terms.turns) later = ranges;
    for (StateId state = game.state_count(); state-- > 0;) {
      const Bounds range = terms.turns ? backed_up(game, state, later)
                                       : overlap(backed_up(game, state, ranges), ranges[state]);
      has_moved |= range.lower != ranges[state].lower || range.upper != ranges[state].upper;
      ranges[state] = range;
    }
  }
  return terms.turns && has_moved && sweep < *terms.turns ? rough[terms.start]
                                                          : ranges[terms.start];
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
