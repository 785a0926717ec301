#include "solvers/stochastic/settings.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace standoff::stochastic {

double in_payoffs(double share, const Game& game) {
  constexpr int kDecimals = 12;
  double product = share * game.payoff_magnitude();
  std::array<char, 32> text{};
  const char* const end = std::to_chars(text.data(), text.data() + text.size(), product,
                                        std::chars_format::scientific, kDecimals)
                              .ptr;
  std::from_chars(text.data(), end, product);
  return product;
}

double gap_to_aim_for(const Game& game, const Settings& settings) {
  return settings.tolerance ? *settings.tolerance : in_payoffs(kUsualGapShare, game);
}

double rounding_per_turn(const Game& game) {
  // Each of the two bounds allows for two roundings in each term of a mean. The rest is for the
  // operations around the means, and for the least gap of a stage game.
  constexpr std::size_t kOtherRoundings = 64;
  std::size_t actions = 0;
  for (StateId state = 0; state < game.state_count(); ++state) {
    actions = std::max({actions, game.stage(state).rows, game.stage(state).columns});
  }
  std::size_t outcomes = 0;
  for (std::size_t index = 0; index < game.lottery_count(); ++index) {
    outcomes = std::max(outcomes, game.lottery(index).size());
  }
  return static_cast<double>(4 * (actions + outcomes) + kOtherRoundings) * kRoundoff;
}

double rounding_without_limit(const Game& game, std::span<const Bounds> bounds) {
  // The upper end keeps a search that stalls from passing for one that rounding has stopped.
  constexpr Bounds kTurns{100, 1e6};
  double size = game.payoff_scale();
  for (const Bounds& value : bounds) size = std::max({size, value.lower, -value.upper});
  // A value of many rewards takes at least as many turns to collect, and a discount d lets errors
  // add up over 1 / (1 - d) turns.
  const double discount = game.terms().discount;
  const double turns = std::max(size / game.payoff_scale(), discount < 1 ? 1 / (1 - discount) : 0);
  return rounding_per_turn(game) * size * std::clamp(turns, kTurns.lower, kTurns.upper);
}

}  // namespace standoff::stochastic
