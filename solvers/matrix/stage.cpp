#include "solvers/matrix/stage.hpp"

#include <algorithm>

#include "solvers/vocabulary.hpp"

namespace standoff::matrix {

Accuracy Accuracy::aiming_at(double gap, double magnitude) {
  // Below this, the check of an answer would measure only its own rounding errors.
  constexpr double kLeastGap = 32 * kRoundoff;
  // About the error that values gather over many turns. A looser gap must not blur real payoffs.
  constexpr double kMostRounding = 2e-12;
  const double reachable = std::max(gap, kLeastGap * magnitude);
  // Each player may give up one `rounding` by dropping an action; the rest is for the solver.
  return {.gap = reachable, .rounding = std::min(reachable / 4, kMostRounding * magnitude)};
}

RungCounts& RungCounts::operator+=(const RungCounts& more) {
  for (std::size_t rung = 0; rung < kRungs; ++rung) counts_[rung] += more.counts_[rung];
  return *this;
}

}  // namespace standoff::matrix
