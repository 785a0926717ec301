#include "solvers/stochastic/graph.hpp"

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/strong_components.hpp>

namespace standoff::stochastic {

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
