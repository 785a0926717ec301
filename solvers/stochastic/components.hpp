// The strongly connected components of a game's states.
#pragma once

#include <span>
#include <utility>
#include <vector>

#include "solvers/stochastic/game.hpp"

namespace standoff::stochastic {

class Components {
 public:
  explicit Components(const Game& game);

  [[nodiscard]] std::size_t count() const { return starts_.size() - 1; }

  /// Play leaves a component only for those with smaller indices.
  [[nodiscard]] std::span<const StateId> states(std::size_t index) const {
    return std::span(states_).subspan(starts_[index], starts_[index + 1] - starts_[index]);
  }

  /// Whether play can return to a state of the component.
  [[nodiscard]] bool is_cyclic(std::size_t index) const { return cyclic_[index]; }

 private:
  std::vector<StateId> states_;
  std::vector<std::size_t> starts_;
  std::vector<bool> cyclic_;
};

// Strongly connected components of any graph on a game's states. Keeps Boost.Graph in one file.

using Edge = std::pair<StateId, StateId>;

/// Each state's component, counted from 0; no edge leads to a higher one. `edges` are in order of
/// their sources.
std::vector<StateId> number_components(StateId states, std::span<const Edge> edges);

}  // namespace standoff::stochastic
