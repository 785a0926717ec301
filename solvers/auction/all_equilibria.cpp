#include "solvers/auction/all_equilibria.hpp"

#include <algorithm>
#include <limits>
#include <map>

namespace standoff::auction {
namespace {

/// Ascending.
using OutcomeSet = std::vector<OutcomeId>;

Utility worst_of(const OutcomeSet& outcomes, const Utility* utility) {
  Utility worst = std::numeric_limits<Utility>::max();
  for (const OutcomeId outcome : outcomes) worst = std::min(worst, utility[outcome]);
  return worst;
}

/// An outcome of one action survives if the mover likes it at least as much as the worst outcome
/// of the other, with which it can be threatened. Each action's own worst is no lower than that
/// bar if it sets the bar, so one bar serves both.
void choose(const OutcomeSet& passing, const OutcomeSet& bidding, const Utility* utility,
            OutcomeSet& survivors) {
  if (passing == bidding) {
    survivors = passing;
    return;
  }
  const Utility bar = std::max(worst_of(passing, utility), worst_of(bidding, utility));
  survivors.resize(passing.size() + bidding.size());
  survivors.erase(std::ranges::set_union(passing, bidding, survivors.begin()).out, survivors.end());
  std::erase_if(survivors, [&](OutcomeId outcome) { return utility[outcome] < bar; });
}

OutcomeSet equilibrium_outcomes(const Tree& tree, const Monitor& monitor) {
  const std::span<const Node> nodes = tree.nodes();
  std::vector<OutcomeSet> row(nodes.size());
  std::vector<OutcomeSet> higher(nodes.size());
  for (std::size_t level = tree.levels(); level-- > 0;) {
    monitor.check_in();
    std::swap(row, higher);
    for (std::size_t index = 0; index < nodes.size(); ++index) {
      const Node node = nodes[index];
      if (node.is_sold()) {
        row[index] = {tree.outcome(node.leader, level)};
      } else if (level + 1 < tree.reach(node.mover)) {
        choose(row[node.after_pass], higher[node.after_bid], tree.utilities(node.mover),
               row[index]);
      } else {
        row[index] = row[node.after_pass];
      }
    }
  }
  OutcomeSet outcomes{kUnsold};
  for (std::size_t seat = tree.seats(); seat-- > 0;) {
    if (tree.reach(seat) == 0) continue;
    choose(OutcomeSet(outcomes), row[tree.opened_by(seat)], tree.utilities(seat), outcomes);
  }
  return outcomes;
}

}  // namespace

std::vector<PriceRange> all_equilibria(const Tree& tree, const Monitor& monitor) {
  std::map<std::optional<std::size_t>, PriceRange> by_winner;
  for (const OutcomeId outcome : equilibrium_outcomes(tree, monitor)) {
    const auto [winner, price] = tree.sale_of(outcome);
    PriceRange& range = by_winner.try_emplace(winner, PriceRange{winner, price}).first->second;
    range.max_price = price;
    ++range.count;
  }
  std::vector<PriceRange> ranges;
  for (const auto& [winner, range] : by_winner) ranges.push_back(range);
  return ranges;
}

}  // namespace standoff::auction
