#include "solvers/markov/chain.hpp"

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/strong_components.hpp>

#include <algorithm>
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

/// Makes one step from the node stand for all the steps until the chain leaves it.
void skip_stays(Node& node, std::size_t index) {
  node.next.erase(index);
  double leaving = node.stop;
  for (const auto& [to, chance] : node.next) leaving += chance;
  if (leaving == 0) {
    const auto for_ever = [](double amount) { return amount > 0 ? kInfinity : 0; };
    node = {.stop = 1, .takings = {for_ever(node.takings.gains), for_ever(node.takings.losses), 1}};
    return;
  }
  for (auto& [to, chance] : node.next) chance /= leaving;
  node.stop /= leaving;
  const Takings& step = node.takings;
  node.takings = {step.gains / leaving, step.losses / leaving, step.endless / leaving};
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

std::optional<Takings> takings_until_stop(std::vector<Node> nodes, std::uint64_t most_steps) {
  if (std::ranges::all_of(nodes, [](const Node& node) {
        return node.stop == 0 && node.takings.gains == 0 && node.takings.losses == 0;
      })) {
    return Takings{.endless = 1};
  }
  std::vector<std::vector<std::size_t>> sources(nodes.size());
  for (std::size_t from = 0; from < nodes.size(); ++from) {
    for (const auto& [to, chance] : nodes[from].next) sources[to].push_back(from);
  }
  // The last node is removed each time, and whatever led to it leads where it led.
  for (std::uint64_t steps = 0; nodes.size() > 1; nodes.pop_back()) {
    const std::size_t index = nodes.size() - 1;
    Node& last = nodes.back();
    skip_stays(last, index);
    for (const std::size_t from : sources[index]) {
      if (from >= index) continue;
      steps += 1 + last.next.size();
      if (steps > most_steps) return std::nullopt;
      Node& source = nodes[from];
      const double through = source.next.extract(index).mapped();
      source.stop += through * last.stop;
      source.takings.gains += through * last.takings.gains;
      source.takings.losses += through * last.takings.losses;
      source.takings.endless += through * last.takings.endless;
      for (const auto& [to, chance] : last.next) {
        const auto [entry, is_new] = source.next.try_emplace(to);
        entry->second += through * chance;
        if (is_new) sources[to].push_back(from);
      }
    }
  }
  skip_stays(nodes.front(), 0);
  return nodes.front().takings;
}

}  // namespace standoff::markov
