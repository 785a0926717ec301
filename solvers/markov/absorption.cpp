#include "solvers/markov/absorption.hpp"

#include <algorithm>

namespace standoff::markov {
namespace {

/// Makes one step from the node stand for all the steps until the chain leaves it.
void skip_stays(Node& node, std::size_t index) {
  node.next.erase(index);
  double leaving = node.stop;
  for (const auto& [to, chance] : node.next) leaving += chance;
  if (leaving == 0) {
    node = {.stop = 1, .takings = {.endless = 1}};
    return;
  }
  for (auto& [to, chance] : node.next) chance /= leaving;
  node.stop /= leaving;
  const Takings& step = node.takings;
  node.takings = {step.gains / leaving, step.losses / leaving, step.endless / leaving};
}

}  // namespace

std::optional<Takings> takings_until_stop(std::vector<Node> nodes, std::uint64_t most_steps) {
  if (std::ranges::all_of(nodes, [](const Node& node) { return node.stop == 0; })) {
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
