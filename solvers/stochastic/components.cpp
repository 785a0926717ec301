#include "solvers/stochastic/components.hpp"

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/strong_components.hpp>

#include <algorithm>
#include <numeric>
#include <utility>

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

std::vector<StateId> number_components(StateId states, std::span<const Edge> edges) {
  using Graph =
      boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                         boost::no_property, StateId, std::size_t>;
  const Graph graph(boost::edges_are_sorted, edges.begin(), edges.end(), states);
  std::vector<StateId> component(states);
  // Tarjan's algorithm numbers sinks first.
  boost::strong_components(
      graph, boost::make_iterator_property_map(component.begin(), get(boost::vertex_index, graph)));
  return component;
}

}  // namespace standoff::stochastic
