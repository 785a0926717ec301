#include "games/jokenpo/ensemble/jitter.hpp"

#include <algorithm>
#include <cmath>

#include "solvers/statistics/random.hpp"

namespace standoff::jokenpo {
namespace {

/// The page also multiplies ε by a fresh number in each round, and clamps it. The ensemble's
/// chances are linear in ε and nobody sees that number, so playing its mean is the same thing.
double mean_epsilon(double epsilon) {
  constexpr Bounds kFactor{0.95, 1.05};
  constexpr Bounds kAllowed{0.03, 0.6};
  const Bounds drawn{epsilon * kFactor.lower, epsilon * kFactor.upper};
  if (drawn.upper <= kAllowed.lower) return kAllowed.lower;
  const auto integral_up_to = [&](double x) {
    const double clamped = std::clamp(x, kAllowed.lower, kAllowed.upper);
    return clamped * (x - clamped / 2);
  };
  return (integral_up_to(drawn.upper) - integral_up_to(drawn.lower)) / drawn.width();
}

}  // namespace

Parameters jittered(Parameters parameters, std::uint32_t day) {
  statistics::Random random({.seed = day});
  const auto between = [&](double least, double most) {
    return least + (most - least) * random.uniform();
  };
  constexpr Parameters kNominal = Parameters::of(Preset::Deployed);
  const auto vary = [&](double Parameters::* member, double least, double most) {
    parameters.*member *= between(least, most) / kNominal.*member;
  };

  for (PerLevel& weights : parameters.weights) {
    const double of_weight = between(0.85, 1.15);
    const double of_skill = between(0.92, 1.08);
    for (double& weight : weights) weight *= of_weight * of_skill;
  }
  constexpr std::array<Bounds, kLevels> kEpsilons{
      {{0.26, 0.34}, {0.16, 0.24}, {0.10, 0.16}, {0.06, 0.10}}};
  const double daily = between(0.9, 1.1);
  for (std::size_t level = 0; level < kLevels; ++level) {
    const double drawn = between(kEpsilons[level].lower, kEpsilons[level].upper);
    double& epsilon = parameters.epsilon[level];
    epsilon = mean_epsilon(epsilon / kNominal.epsilon[level] * drawn * daily);
  }
  vary(&Parameters::tie_threshold, 0.035, 0.085);
  vary(&Parameters::repeat_boost, 1.4, 1.9);
  vary(&Parameters::decay, 0.90, 0.96);
  parameters.decay = std::min(parameters.decay, 1.0);
  const double pace = between(630, 770) / kNominal.slow_floor;
  parameters.slow_floor = std::round(parameters.slow_floor * pace);
  parameters.time_start = std::round(parameters.time_start * pace);
  vary(&Parameters::slow_factor, 1.15, 1.40);
  vary(&Parameters::path_threshold, 680, 960);
  vary(&Parameters::pivot_factor, 1.05, 1.25);
  return parameters;
}

}  // namespace standoff::jokenpo
