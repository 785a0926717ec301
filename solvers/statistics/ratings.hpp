// Ratings from a round robin.
#pragma once

#include <span>

#include "solvers/vocabulary.hpp"

namespace standoff::statistics {

struct Estimate {
  double value = 0;
  /// 95%.
  Bounds interval;
};

/// The average of independent estimates. The distances to their intervals' ends add in quadrature
/// (Zou and Donner, "Construction of confidence limits about effect measures", 2008).
Estimate average(std::span<const Estimate> estimates);

/// The Elo difference at which a player expects this mean payoff, on a scale where a loss is
/// `range.lower` and a win `range.upper`. Infinite at those ends.
Estimate to_elo(Estimate payoff, Bounds range);

}  // namespace standoff::statistics
