// The strongly connected components of a game's states.
#pragma once

#include <span>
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

}  // namespace standoff::stochastic
