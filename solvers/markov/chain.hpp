// Where a finite Markov chain spends its time.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace standoff::markov {

/// The chances of the transitions from each state sum to 1; repeated transitions add up.
struct Transition {
  std::size_t from = 0;
  std::size_t to = 0;
  double chance = 0;
};

/// The expected long-run share of steps in each state, from `start`. The chain may be periodic or
/// reducible. Nothing is iterated, so each share is exact but for rounding. Takes memory in the
/// square of `states`.
std::vector<double> long_run_shares(std::size_t states, std::span<const Transition> transitions,
                                    std::size_t start);

}  // namespace standoff::markov
