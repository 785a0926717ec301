#include "solvers/stochastic/components.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "solvers/stochastic/graph.hpp"

namespace standoff::stochastic {

Components::Components(const Game& game) : states_(game.state_count()) {
  std::vector<Edge> edges;
  std::vector<StateId> last_source(game.state_count(), kEnd);
  for (StateId state = 0; state < game.state_count(); ++state) {
    game.for_each_successor(state, [&](StateId next) {
      if (std::exchange(last_source[next], state) != state) edges.emplace_back(state, next);
    });
  }

  const std::vector<StateId> component = number_components(game.state_count(), edges);
  const std::size_t count = std::ranges::max(component) + std::size_t{1};

  cyclic_.resize(count);
  for (const auto& [from, to] : edges) {
    if (component[from] == component[to]) cyclic_[component[from]] = true;
  }
  starts_.resize(count + 1);
  for (const StateId index : component) ++starts_[index + 1];
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  std::iota(states_.begin(), states_.end(), 0);
  std::ranges::stable_sort(states_, {}, [&](StateId state) { return component[state]; });
}

}  // namespace standoff::stochastic
