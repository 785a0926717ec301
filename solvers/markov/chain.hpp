// Where a finite Markov chain spends its time.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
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

// What a finite Markov chain collects before it stops.

/// Gains and losses are kept apart, so that nothing is ever subtracted.
struct Takings {
  double gains = 0;
  double losses = 0;
  /// The chance that the chain never stops.
  double endless = 0;
};

/// A state of the chain. `stop` and the chances in `next` sum to 1.
struct Node {
  std::map<std::size_t, double> next{};
  double stop = 0;
  /// What one step from here takes on average. Where the chain cannot stop, any amount becomes
  /// infinite.
  Takings takings{};
};

/// The expected takings from the first node, exact but for rounding however slowly the chain moves
/// (Grassmann, Taksar and Heyman, 1985). Empty if that needs more than `most_steps` steps of work.
std::optional<Takings> takings_until_stop(std::vector<Node> nodes, std::uint64_t most_steps);

}  // namespace standoff::markov
