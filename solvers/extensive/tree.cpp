#include "solvers/extensive/tree.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "solvers/bimatrix/rational.hpp"

namespace standoff::extensive {
namespace {

/// Renumbers sets that were found in any order with parents first. Returns each old sequence's new
/// number.
std::vector<Index> order_depth_first(std::vector<InformationSet>& sets, Index sequences) {
  constexpr Index kNone = UINT32_MAX;
  std::vector<Index> first_child(sequences, kNone);
  std::vector<Index> sibling(sets.size());
  for (Index set = 0; set < sets.size(); ++set)
    sibling[set] = std::exchange(first_child[sets[set].parent], set);

  std::vector<Index> waiting;
  const auto add_children = [&](Index sequence) {
    for (Index set = first_child[sequence]; set != kNone; set = sibling[set])
      waiting.push_back(set);
  };
  std::vector<InformationSet> ordered;
  std::vector<Index> renumbered(sequences);
  Index next = 1;
  for (add_children(0); !waiting.empty();) {
    const InformationSet old = sets[waiting.back()];
    waiting.pop_back();
    ordered.push_back({.parent = renumbered[old.parent],
                       .first = next,
                       .actions = old.actions,
                       .name = old.name});
    for (Index action = 0; action < old.actions; ++action) renumbered[old.first + action] = next++;
    for (Index action = old.actions; action-- > 0;) add_children(old.first + action);
  }
  sets = std::move(ordered);
  return renumbered;
}

}  // namespace

Tree::Tree(std::vector<Node> nodes, double payoff_error)
    : nodes_(std::move(nodes)), payoff_error_(payoff_error) {
  struct Path {
    std::array<Index, 2> sequences{};
    Index depth = 0;
    double chance = 1;
  };
  std::vector<Path> paths(nodes_.size());
  // By seat and name: the set's place from 1, or 0 until it is met.
  std::array<std::vector<Index>, 2> places;
  std::array<Index, 2> sequences{1, 1};
  for (std::size_t index = 0; index < nodes_.size(); ++index) {
    const Node& node = nodes_[index];
    const Path path = paths[index];
    assert(node.children == 0 || node.first_child > index);
    for (Index child = node.first_child; child < node.first_child + node.children; ++child)
      paths[child] = {.sequences = path.sequences,
                      .depth = path.depth + 1,
                      .chance = path.chance * nodes_[child].chance};
    if (node.mover == Mover::Nobody) {
      leaves_.push_back(
          {.sequences = path.sequences, .chance = path.chance, .payoff = node.payoff});
      payoff_range_ = {std::min(payoff_range_.lower, node.payoff),
                       std::max(payoff_range_.upper, node.payoff)};
      depth_ = std::max(depth_, path.depth);
    }
    if (!node.is_choice()) continue;

    const std::size_t seat = seat_of(node.player());
    if (places[seat].size() <= node.set) places[seat].resize(node.set + 1);
    if (places[seat][node.set] == 0) {
      sets_[seat].push_back({.parent = path.sequences[seat],
                             .first = sequences[seat],
                             .actions = node.children,
                             .name = node.set});
      sequences[seat] += node.children;
      places[seat][node.set] = static_cast<Index>(sets_[seat].size());
    }
    const InformationSet& set = sets_[seat][places[seat][node.set] - 1];
    assert(set.actions == node.children);
    if (set.parent != path.sequences[seat]) throw ImperfectRecall(node.player(), node.set);
    for (Index action = 0; action < node.children; ++action)
      paths[node.first_child + action].sequences[seat] = set.first + action;
  }

  for (std::size_t seat = 0; seat < 2; ++seat) {
    const std::vector<Index> renumbered = order_depth_first(sets_[seat], sequences[seat]);
    for (Leaf<double>& leaf : leaves_) leaf.sequences[seat] = renumbered[leaf.sequences[seat]];
    for (Index place = 0; place < sets_[seat].size(); ++place)
      places[seat][sets_[seat][place].name] = place;
  }
  for (Node& node : nodes_) {
    if (node.is_choice()) node.set = places[seat_of(node.player())][node.set];
  }
}

Strategy Tree::uniform(Player player) const {
  Strategy strategy(count_sequences(player), 1);
  for (const InformationSet& set : sets(player))
    std::ranges::fill(set.in(strategy), 1.0 / set.actions);
  return strategy;
}

std::vector<double> Tree::reach_by_others(Player player, const Strategy& opponent) const {
  std::vector<double> by_node(nodes_.size(), 1);
  std::vector<double> by_set(sets(player).size());
  for (std::size_t index = 0; index < nodes_.size(); ++index) {
    const Node& node = nodes_[index];
    const bool is_theirs = node.is_choice() && node.player() != player;
    if (node.is_choice() && !is_theirs) by_set[node.set] += by_node[index];
    for (Index action = 0; action < node.children; ++action) {
      const Index child = node.first_child + action;
      by_node[child] =
          by_node[index] * (is_theirs ? opponent[sets(other(player))[node.set].first + action]
                                      : nodes_[child].chance);
    }
  }
  return by_set;
}

/// It is the first convergent of the continued fraction that lies within a few roundings.
mpq_class simplest_fraction(double number) {
  if (number == std::trunc(number)) return number;
  return bimatrix::fraction_near(number, std::abs(number) * 8 * kRoundoff);
}

std::vector<mpq_class> simplest_distribution(std::span<const double> probabilities) {
  std::vector<mpq_class> fractions;
  std::ranges::transform(probabilities, std::back_inserter(fractions), simplest_fraction);
  const mpq_class sum = std::accumulate(fractions.begin(), fractions.end(), mpq_class(0));
  for (mpq_class& fraction : fractions) fraction /= sum;
  return fractions;
}

ExactNumbers simplest_numbers(const Tree& tree, std::span<const mpq_class> payoffs) {
  const std::span<const Node> nodes = tree.nodes();
  ExactNumbers numbers{.chances = std::vector<mpq_class>(nodes.size(), 1), .payoffs = {}};
  for (const Node& node : nodes) {
    numbers.payoffs.push_back(node.mover == Mover::Nobody ? payoffs[node.set] : 0);
    if (node.mover != Mover::Chance) continue;
    std::vector<double> chances;
    for (const Node& child : nodes.subspan(node.first_child, node.children))
      chances.push_back(child.chance);
    std::ranges::move(simplest_distribution(chances), numbers.chances.begin() + node.first_child);
  }
  return numbers;
}

std::vector<Leaf<mpq_class>> exact_leaves(const Tree& tree, const ExactNumbers& numbers) {
  std::vector<mpq_class> reach = numbers.chances;
  std::vector<Leaf<mpq_class>> leaves;
  for (std::size_t index = 0; const Node& node : tree.nodes()) {
    for (Index child = node.first_child; child < node.first_child + node.children; ++child)
      reach[child] *= reach[index];
    if (node.mover == Mover::Nobody)
      leaves.push_back({.sequences = tree.leaves()[leaves.size()].sequences,
                        .chance = reach[index],
                        .payoff = numbers.payoffs[index]});
    ++index;
  }
  return leaves;
}

}  // namespace standoff::extensive
