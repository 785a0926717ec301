#include "solvers/stochastic/proof.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace standoff::stochastic {
namespace {

/// Bounds the error of a weighted mean of `terms` numbers no larger than `magnitude`: one rounding
/// for each term in the sum and in the total weight (Higham, Accuracy and Stability of Numerical
/// Algorithms, section 3.1), and a few for the operations around them.
double allowance(std::size_t terms, double magnitude) {
  return static_cast<double>(2 * terms + 6) * kRoundoff * magnitude;
}

double magnitude_of(Bounds bounds) {
  return std::max(std::abs(bounds.lower), std::abs(bounds.upper));
}

}  // namespace

Proof::Proof(const Game& game)
    : game_(game),
      next_(game, {0, 0}),
      now_(game, {game.terms().unfinished, game.terms().unfinished}) {}

void Proof::begin_turn() {
  std::swap(next_, now_);
  const double discount = game_.terms().discount;
  const bool is_bounded = std::isfinite(game_.payoff_range().width());
  magnitude_ = is_bounded ? magnitude_of(game_.payoff_range()) : 0;
  for (std::size_t index = 0; index < game_.lottery_count(); ++index) {
    const Bounds bounds = bound_lottery(game_.lottery(index));
    next_[Transition::to_lottery(index)] = bounds;
    magnitude_ = std::max(magnitude_, magnitude_of(bounds));
  }
  if (is_bounded && discount == 1) return;
  for (StateId state = 0; state < game_.state_count(); ++state) {
    next_[state] = {discount * next_[state].lower, discount * next_[state].upper};
    magnitude_ = std::max(magnitude_, magnitude_of(next_[state]));
  }
}

Bounds Proof::bound_lottery(std::span<const Outcome> outcomes) const {
  if (outcomes.size() == 1 && outcomes[0].next == kEnd) {
    return {outcomes[0].reward, outcomes[0].reward};
  }
  const Terms& terms = game_.terms();
  Bounds sum{0, 0};
  double total = 0;
  double magnitude = 0;
  for (const Outcome& outcome : outcomes) {
    Bounds later{0, 0};
    if (outcome.next != kEnd) later = is_state(outcome.next) ? next_[outcome.next] : terms.beyond;
    sum.lower += outcome.chance * (outcome.reward + terms.discount * later.lower);
    sum.upper += outcome.chance * (outcome.reward + terms.discount * later.upper);
    total += outcome.chance;
    magnitude = std::max(magnitude, std::abs(outcome.reward) + magnitude_of(later));
  }
  const double error = allowance(outcomes.size(), magnitude);
  return {sum.lower / total - error, sum.upper / total + error};
}

template <Player Seat, double Bounds::*End>
double Proof::against_best_reply(const Stage& stage, std::span<const double> strategy) const {
  constexpr bool kReplyMinimises = Seat == Player::First;
  double best = kReplyMinimises ? kInfinity : -kInfinity;
  double total = 0;
  for (const double weight : strategy) total += std::max(weight, 0.0);
  for (std::size_t reply = 0; reply < stage.actions(other(Seat)); ++reply) {
    double payoff = 0;
    for (std::size_t action = 0; action < strategy.size(); ++action) {
      if (strategy[action] > 0) {
        payoff += strategy[action] * next_[stage.at(Seat, action, reply)].*End;
      }
    }
    best = kReplyMinimises ? std::min(best, payoff) : std::max(best, payoff);
  }

  const double error = allowance(strategy.size(), magnitude_);
  const double limit = game_.payoff_range().*End;
  // The order of the arguments makes a strategy without weight, whose mean is NaN, prove nothing.
  return End == &Bounds::lower ? std::max(limit, best / total - error)
                               : std::min(limit, best / total + error);
}

Bounds Proof::record_pair(StateId state, std::span<const double> row,
                          std::span<const double> column) {
  const Stage stage = game_.stage(state);
  return now_[state] = {against_best_reply<Player::First, &Bounds::lower>(stage, row),
                        against_best_reply<Player::Second, &Bounds::upper>(stage, column)};
}

void Proof::record_response(StateId state, Player player, std::span<const double> strategy) {
  const Stage stage = game_.stage(state);
  if (player == Player::First) {
    now_[state] = {against_best_reply<Player::First, &Bounds::lower>(stage, strategy),
                   against_best_reply<Player::First, &Bounds::upper>(stage, strategy)};
  } else {
    now_[state] = {against_best_reply<Player::Second, &Bounds::lower>(stage, strategy),
                   against_best_reply<Player::Second, &Bounds::upper>(stage, strategy)};
  }
}

}  // namespace standoff::stochastic
