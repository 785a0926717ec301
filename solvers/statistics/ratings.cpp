#include "solvers/statistics/ratings.hpp"

#include <algorithm>
#include <cmath>

namespace standoff::statistics {

Estimate average(std::span<const Estimate> estimates) {
  double sum = 0;
  double below = 0;
  double above = 0;
  for (const Estimate& estimate : estimates) {
    sum += estimate.value;
    below = std::hypot(below, estimate.value - estimate.interval.lower);
    above = std::hypot(above, estimate.interval.upper - estimate.value);
  }
  const auto count = static_cast<double>(estimates.size());
  return {sum / count, {(sum - below) / count, (sum + above) / count}};
}

Estimate to_elo(Estimate payoff, Bounds range) {
  const auto elo = [range](double mean) {
    const double score = std::clamp((mean - range.lower) / range.width(), 0.0, 1.0);
    return 400 * (std::log10(score) - std::log10(1 - score));
  };
  return {elo(payoff.value), {elo(payoff.interval.lower), elo(payoff.interval.upper)}};
}

}  // namespace standoff::statistics
