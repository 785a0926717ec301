#include "solvers/stochastic/certificate.hpp"

#include <gmpxx.h>

#include <cmath>
#include <limits>

namespace standoff::stochastic {
namespace {

class Certificate {
 public:
  Certificate(const Game& game, const Profile& profile, std::span<const Precise> floors,
              Player player)
      : game_(game), profile_(profile), floors_(floors), player_(player) {}

  [[nodiscard]] bool holds_in(StateId state) const {
    if (claim(state).high == -kInfinity) return true;
    const Terms& terms = game_.terms();
    const bool must_gain =
        terms.discount == 1 && claim(state) > Precise{sign_of(player_) * terms.unfinished};
    for (std::size_t reply = 0; reply < game_.stage(state).actions(other(player_)); ++reply) {
      if (sign_of_gain(state, reply) < (must_gain ? 1 : 0)) return false;
    }
    return true;
  }

 private:
  [[nodiscard]] Precise claim(StateId state) const {
    if (is_state(state)) return floors_[state];
    return {state == kEnd ? 0 : game_.terms().beyond.seen_by(player_).lower};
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
    const Precise here = claim(state);
    long double gain = 0;
    long double size = 0;
    long double terms = 0;
    for_each_term(
        state, reply, [&](long double weight, double chance, double reward, Precise next) {
          const long double rise = static_cast<long double>(next.high) - here.high;
          const long double fine_rise = static_cast<long double>(next.low) - here.low;
          const long double decay =
              (1 - discount) * (static_cast<long double>(next.high) + next.low);
          gain += weight * chance * (reward + rise + fine_rise - decay);
          size += weight * chance *
                  (std::abs(reward) + std::abs(rise) + std::abs(fine_rise) + std::abs(decay));
          ++terms;
        });
    if (terms == 0 || !std::isfinite(size)) return -1;
    if (size == 0) return 0;
    const long double error = (terms + 8) * std::numeric_limits<long double>::epsilon() * size;
    if (std::abs(gain) > error) return gain > 0 ? 1 : -1;

    mpq_class exact;
    for_each_term(state, reply, [&](double weight, double chance, double reward, Precise next) {
      const mpq_class later = (mpq_class(next.high) + next.low) * game_.terms().discount;
      exact += mpq_class(weight) * chance * (later + reward - here.high - here.low);
    });
    return sgn(exact);
  }

  const Game& game_;
  const Profile& profile_;
  std::span<const Precise> floors_;
  Player player_;
};

}  // namespace

bool certifies(const Game& game, const Profile& profile, std::span<const Precise> floors,
               Player player, const Monitor& monitor) {
  constexpr StateId kStatesPerCheck = 1024;
  const Certificate certificate(game, profile, floors, player);
  for (StateId state = 0; state < game.state_count(); ++state) {
    if (state % kStatesPerCheck == 0) monitor.check_in();
    if (!certificate.holds_in(state)) return false;
  }
  return true;
}

}  // namespace standoff::stochastic
