#include "solvers/stochastic/certificate.hpp"

#include <gmpxx.h>

#include <cmath>
#include <limits>

namespace standoff::stochastic {
namespace {

class Certificate {
 public:
  Certificate(const Game& game, const Profile& profile, std::span<const Bounds> bounds,
              Player player)
      : game_(game), profile_(profile), bounds_(bounds), player_(player) {}

  [[nodiscard]] bool holds_in(StateId state) const {
    if (claim(state) == -kInfinity) return true;
    const Terms& terms = game_.terms();
    const bool must_gain =
        terms.discount == 1 && claim(state) > sign_of(player_) * terms.unfinished;
    for (std::size_t reply = 0; reply < game_.stage(state).actions(other(player_)); ++reply) {
      if (sign_of_gain(state, reply) < (must_gain ? 1 : 0)) return false;
    }
    return true;
  }

 private:
  [[nodiscard]] double claim(StateId state) const {
    if (state == kEnd) return 0;
    return (is_state(state) ? bounds_[state] : game_.terms().beyond).seen_by(player_).lower;
  }

  /// Calls `visit(probability, chance, reward, claim of the next state)`.
  template <class Visit>
  void for_each_term(StateId state, std::size_t reply, Visit visit) const {
    const Stage stage = game_.stage(state);
    const std::span<const double> strategy = profile_.strategy(state, player_);
    for (std::size_t action = 0; action < strategy.size(); ++action) {
      if (!(strategy[action] > 0)) continue;
      game_.for_each_outcome(stage.at(player_, action, reply), [&](const Outcome& outcome) {
        visit(strategy[action], outcome.chance, sign_of(player_) * outcome.reward,
              claim(outcome.next));
      });
    }
  }

  /// The sign of the expected change in rewards plus claim. Scaling the weights does not change
  /// it, so they need not sum to exactly 1.
  [[nodiscard]] int sign_of_gain(StateId state, std::size_t reply) const {
    const long double discount = game_.terms().discount;
    const double here = claim(state);
    long double gain = 0;
    long double size = 0;
    long double terms = 0;
    for_each_term(state, reply, [&](long double weight, double chance, double reward, double next) {
      gain += weight * chance * (reward + discount * next - here);
      size += weight * chance * (std::abs(reward) + std::abs(next) + std::abs(here));
      ++terms;
    });
    if (terms == 0 || !std::isfinite(size)) return -1;
    const long double error = (terms + 8) * std::numeric_limits<long double>::epsilon() * size;
    if (std::abs(gain) > error) return gain > 0 ? 1 : -1;

    mpq_class exact;
    for_each_term(state, reply, [&](double weight, double chance, double reward, double next) {
      exact +=
          mpq_class(weight) * chance * (mpq_class(next) * game_.terms().discount + reward - here);
    });
    return sgn(exact);
  }

  const Game& game_;
  const Profile& profile_;
  std::span<const Bounds> bounds_;
  Player player_;
};

}  // namespace

bool certifies(const Game& game, const Profile& profile, std::span<const Bounds> bounds,
               Player player) {
  const Certificate certificate(game, profile, bounds, player);
  for (StateId state = 0; state < game.state_count(); ++state) {
    if (!certificate.holds_in(state)) return false;
  }
  return true;
}

}  // namespace standoff::stochastic
