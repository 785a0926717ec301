// Looking one move ahead in a stochastic game, from one player's side.
#pragma once

#include <algorithm>

#include "solvers/stochastic/game.hpp"

namespace standoff::tabular {

/// What a transition pays `player` on average, if `later(state)` is what a next state is worth to
/// that player. States that the model leaves out count at the middle of their bounds.
template <class Later>
double worth(const stochastic::Game& game, Player player, stochastic::Transition transition,
             Later later) {
  const stochastic::Terms& terms = game.terms();
  if (!transition.is_lottery()) return terms.discount * later(transition.state());
  double mean = 0;
  for (const stochastic::Outcome& outcome : game.lottery(transition.lottery())) {
    double next = outcome.next == stochastic::kBeyond ? terms.beyond.seen_by(player).middle() : 0;
    if (stochastic::is_state(outcome.next)) next = later(outcome.next);
    mean += outcome.chance * (sign_of(player) * outcome.reward + terms.discount * next);
  }
  return mean;
}

/// Holds whatever can still be paid from `turn` on, in that turn's terms.
inline Bounds payoffs_left(const stochastic::Game& game, int turn) {
  const stochastic::Terms& terms = game.terms();
  double payments = terms.discount < 1 ? 1 / (1 - terms.discount) : kInfinity;
  if (terms.turns) payments = std::min<double>(payments, *terms.turns - turn);
  const double most = (payments + 1) * game.payoff_scale();
  return {std::max(-most, game.payoff_range().lower), std::min(most, game.payoff_range().upper)};
}

// How far a game's total payoff can range.

/// Holds the total of every play from the start. Infinite where a cycle can pay any number of
/// times.
Bounds total_range(const stochastic::Game& game);

/// For intervals, which need a finite range: where that one is infinite, a range that play is
/// expected to leave less than once in a million games.
Bounds likely_total_range(const stochastic::Game& game);

}  // namespace standoff::tabular
