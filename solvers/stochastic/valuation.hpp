// The values of states in a game without a turn limit, to about 32 digits.
//
// A game may last a million million turns, and an error in a value counts again on each. So a value
// is stored as the sum of two doubles. All other arithmetic works on the differences between
// values, which doubles hold well enough.
#pragma once

#include <cmath>
#include <vector>

#include "solvers/stochastic/game.hpp"

namespace standoff::stochastic {

/// The number `high + low`, where `high` is the double nearest to it.
struct Precise {
  double high = 0;
  double low = 0;

  /// Adds by Knuth's error-free transformation (The Art of Computer Programming, section 4.2.2).
  Precise& operator+=(double change) {
    const auto exact_sum = [](double a, double b) {
      const double sum = a + b;
      const double part = sum - a;
      return Precise{sum, (a - (sum - part)) + (b - part)};
    };
    const Precise first = exact_sum(high, change);
    return *this = exact_sum(first.high, first.low + low);
  }
  friend double operator-(Precise a, Precise b) { return (a.high - b.high) + (a.low - b.low); }
  friend Precise operator*(double sign, Precise a) { return {sign * a.high, sign * a.low}; }
  auto operator<=>(const Precise&) const = default;

  [[nodiscard]] double rounded_down() const {
    return low < 0 ? std::nextafter(high, -kInfinity) : high;
  }
};

/// By how much a move raises, on average, the rewards so far plus the value of the state.
struct Gain {
  double mean = 0;
  /// The mean size of the terms, to which the rounding errors are in proportion.
  double size = 0;
};

/// What each state is worth to one player.
struct Valuation {
  Player player = Player::First;
  std::vector<Precise> states{};
  /// What the states are worth that a truncated model leaves out.
  double beyond = 0;

  /// Adds the share of an outcome of a state that is worth `here`.
  void add_gain(Gain& gain, double weight, const Outcome& outcome, Precise here,
                double discount) const {
    const double reward = sign_of(player) * outcome.reward;
    if (outcome.next == kEnd) {
      const double change = Precise{reward} - here;
      gain.mean += weight * change;
      gain.size += weight * std::abs(change);
      return;
    }
    const double rise = (is_state(outcome.next) ? states[outcome.next] : Precise{beyond}) - here;
    const double decay = (1 - discount) * here.high;
    gain.mean += weight * (reward + discount * rise - decay);
    gain.size += weight * (std::abs(reward) + std::abs(rise) + std::abs(decay));
  }
};

}  // namespace standoff::stochastic
