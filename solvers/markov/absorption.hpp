// What a finite Markov chain collects before it stops.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

namespace standoff::markov {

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
  /// What one step from here takes on average. It must be nothing where the chain cannot stop.
  Takings takings{};
};

/// The expected takings from the first node, exact but for rounding however slowly the chain moves
/// (Grassmann, Taksar and Heyman, 1985). Empty if that needs more than `most_steps` steps of work.
std::optional<Takings> takings_until_stop(std::vector<Node> nodes, std::uint64_t most_steps);

}  // namespace standoff::markov
