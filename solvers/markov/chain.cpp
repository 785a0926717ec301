#include "solvers/markov/chain.hpp"

#include <algorithm>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/strong_components.hpp>
#include <numeric>

#include "solvers/matrix/matrix.hpp"

namespace standoff::markov {
namespace {

/// The stationary distribution, if every state leads to state 0. State reduction never subtracts,
/// so even tiny shares keep their digits (Grassmann, Taksar and Heyman, 1985).
std::vector<double> reduce(matrix::Matrix chances) {
  const std::size_t size = chances.rows();
  for (std::size_t last = size - 1; last > 0; --last) {
    const double* const exits = &chances(last, 0);
    const double leaving = std::accumulate(exits, exits + last, 0.0);
    for (std::size_t from = 0; from < last; ++from) {
      const double through = chances(from, last) /= leaving;
      if (through == 0) continue;
      for (std::size_t to = 0; to < last; ++to) chances(from, to) += through * exits[to];
    }
  }
  std::vector<double> shares(size);
  shares[0] = 1;
  for (std::size_t from = 0; from < size; ++from) {
    for (std::size_t to = from + 1; to < size; ++to) shares[to] += shares[from] * chances(from, to);
  }
  const double total = std::accumulate(shares.begin(), shares.end(), 0.0);
  for (double& share : shares) share /= total;
  return shares;
}

/// The sets of states that the chain never leaves.
std::vector<std::vector<std::size_t>> closed_classes(std::size_t states,
                                                     std::span<const Transition> transitions) {
  std::vector<std::pair<std::size_t, std::size_t>> edges;
  for (const Transition& step : transitions) {
    if (step.chance > 0) edges.emplace_back(step.from, step.to);
  }
  const boost::compressed_sparse_row_graph<> graph(boost::edges_are_unsorted_multi_pass,
                                                   edges.begin(), edges.end(), states);
  std::vector<std::size_t> class_of(states);
  std::vector<std::vector<std::size_t>> classes(boost::strong_components(
      graph, boost::make_iterator_property_map(class_of.begin(), get(boost::vertex_index, graph))));
  for (std::size_t state = 0; state < states; ++state) classes[class_of[state]].push_back(state);
  for (const auto& [from, to] : edges) {
    if (class_of[from] != class_of[to]) classes[class_of[from]].clear();
  }
  std::erase_if(classes, [](const auto& members) { return members.empty(); });
  return classes;
}

/// In proportion to the chance that the chain ends in each class: the shares of a chain that
/// returns to the start as soon as it enters one.
std::vector<double> class_weights(std::size_t states, std::span<const Transition> transitions,
                                  std::size_t start,
                                  const std::vector<std::vector<std::size_t>>& classes) {
  if (classes.size() == 1) return {1};
  // State 0 is new, and leads to the start.
  matrix::Matrix chances(states + 1, states + 1);
  chances(0, start + 1) = 1;
  for (const auto& members : classes) {
    for (const std::size_t state : members) chances(state + 1, 0) = 1;
  }
  for (const Transition& step : transitions) {
    if (chances(step.from + 1, 0) == 0) chances(step.from + 1, step.to + 1) += step.chance;
  }
  const std::vector<double> shares = reduce(std::move(chances));
  std::vector<double> weights;
  for (const auto& members : classes) {
    double& weight = weights.emplace_back();
    for (const std::size_t state : members) weight += shares[state + 1];
  }
  return weights;
}

}  // namespace

std::vector<double> long_run_shares(std::size_t states, std::span<const Transition> transitions,
                                    std::size_t start) {
  const std::vector<std::vector<std::size_t>> classes = closed_classes(states, transitions);
  const std::vector<double> weights = class_weights(states, transitions, start, classes);
  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  std::vector<double> shares(states);
  for (std::size_t index = 0; index < classes.size(); ++index) {
    const std::vector<std::size_t>& members = classes[index];
    std::vector<std::size_t> place(states, states);
    for (std::size_t at = 0; at < members.size(); ++at) place[members[at]] = at;
    matrix::Matrix chances(members.size(), members.size());
    for (const Transition& step : transitions) {
      if (place[step.from] == states || step.chance == 0) continue;
      chances(place[step.from], place[step.to]) += step.chance;
    }
    const std::vector<double> within = reduce(std::move(chances));
    for (std::size_t at = 0; at < members.size(); ++at) {
      shares[members[at]] = within[at] * weights[index] / total;
    }
  }
  return shares;
}

}  // namespace standoff::markov
