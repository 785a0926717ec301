#include "solvers/stochastic/components.hpp"

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/strong_components.hpp>

#include <algorithm>
#include <deque>
#include <numeric>
#include <utility>

namespace standoff::stochastic {
namespace {

/// In order of their sources. A deque grows without a second copy.
using Edges = std::deque<std::pair<StateId, StateId>>;
using Graph =
    boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                       boost::no_property, StateId, std::size_t>;

Graph graph_of(StateId nodes, const Edges& edges) {
  return {boost::edges_are_sorted, edges.begin(), edges.end(), nodes, edges.size()};
}

Graph graph_of(const Game& game) {
  Edges edges;
  game.for_each_edge([&](StateId state, StateId next) { edges.emplace_back(state, next); });
  return graph_of(game.state_count(), edges);
}

/// Each node's component, counted from 0; no edge leads to a higher one.
std::vector<StateId> number_components(const Graph& graph) {
  std::vector<StateId> component(num_vertices(graph));
  // Tarjan's algorithm numbers sinks first.
  boost::strong_components(
      graph, boost::make_iterator_property_map(component.begin(), get(boost::vertex_index, graph)));
  return component;
}

}  // namespace

Components::Components(const Game& game) : states_(game.state_count()) {
  const Graph graph = graph_of(game);
  const std::vector<StateId> component = number_components(graph);
  const std::size_t count = std::ranges::max(component) + std::size_t{1};
  starts_.resize(count + 1);
  for (const StateId index : component) ++starts_[index + 1];
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  std::vector<std::size_t> places = starts_;
  for (StateId state = 0; state < game.state_count(); ++state)
    states_[places[component[state]]++] = state;

  cyclic_.resize(count);
  heights_.resize(count);
  for (const StateId state : states_) {
    const StateId own = component[state];
    for (auto [successor, end] = adjacent_vertices(state, graph); successor != end; ++successor) {
      const StateId next = component[*successor];
      if (next == own) {
        cyclic_[own] = true;
      } else {
        heights_[own] = std::max(heights_[own], heights_[next] + 1);
      }
    }
  }
}

void EndComponents::add_move(StateId node, std::span<const StateId> targets) {
  for (const StateId target : targets) arrivals_.emplace_back(target, sources_.size());
  sources_.push_back(node);
  is_kept_.push_back(true);
  ++moves_left_[node];
}

std::vector<StateId> EndComponents::find(const Monitor& monitor) {
  const std::vector<std::pair<StateId, std::size_t>> by_move = arrivals_;
  std::ranges::sort(arrivals_);
  for (Edges edges;; edges.clear()) {
    monitor.check_in();
    for (const auto& [target, move] : by_move) {
      if (is_kept_[move]) edges.emplace_back(sources_[move], target);
    }
    std::vector<StateId> component =
        number_components(graph_of(static_cast<StateId>(moves_left_.size()), edges));
    std::vector<std::size_t> leaving;
    for (const auto& [target, move] : by_move) {
      if (is_kept_[move] && component[sources_[move]] != component[target]) leaving.push_back(move);
    }
    if (leaving.empty()) return component;
    drop(std::move(leaving));
  }
}

/// A node without moves dooms the moves into it, which saves a pass for each link of a chain.
void EndComponents::drop(std::vector<std::size_t> moves) {
  while (!moves.empty()) {
    const std::size_t move = moves.back();
    moves.pop_back();
    if (!is_kept_[move]) continue;
    is_kept_[move] = false;
    const StateId node = sources_[move];
    if (--moves_left_[node] > 0) continue;
    for (auto arrival = std::ranges::lower_bound(arrivals_, std::pair(node, std::size_t{0}));
         arrival != arrivals_.end() && arrival->first == node; ++arrival) {
      moves.push_back(arrival->second);
    }
  }
}

}  // namespace standoff::stochastic
