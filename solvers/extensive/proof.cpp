#include "solvers/extensive/proof.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <ranges>

namespace standoff::extensive {
namespace {

/// For each sequence, the probability that the player makes all of its choices.
template <class Wide, class Number>
std::vector<Wide> realise(Sets sets, const BasicStrategy<Number>& strategy) {
  std::vector<Wide> plan(strategy.begin(), strategy.end());
  plan[0] = 1;
  for (const InformationSet& set : sets) {
    Wide sum = 0;
    for (const Wide& weight : set.in(plan)) sum += weight;
    assert(sum > 0);
    const Wide factor = plan[set.parent] / sum;
    for (Wide& weight : set.in(plan)) weight *= factor;
  }
  return plan;
}

template <class Wide, class Number>
Wide least_payoff(const Tree& tree, std::span<const Leaf<Number>> leaves, Player player,
                  const BasicStrategy<Number>& strategy) {
  const std::vector<Wide> plan = realise<Wide>(tree.sets(player), strategy);
  std::vector<Wide> payoffs(tree.count_sequences(other(player)));
  for (const auto& [sequences, chance, payoff] : leaves)
    payoffs[sequences[seat_of(other(player))]] +=
        plan[sequences[seat_of(player)]] * chance * payoff;
  if (player == Player::Second) {
    for (Wide& payoff : payoffs) payoff = -payoff;
  }
  const Sets replies = tree.sets(other(player));
  for (const InformationSet& set : std::views::reverse(replies))
    payoffs[set.parent] += *std::ranges::min_element(set.in(payoffs));
  return payoffs[0];
}

Bounds around(long double number, const Tree& tree) {
  const auto middle = static_cast<double>(number);
  return {middle - rounding_allowance(tree), middle + rounding_allowance(tree)};
}

}  // namespace

/// Under any pair of strategies the leaves' probabilities sum to 1, so each relative error counts
/// against the payoff scale once. Each move on a path may bring a few roundings of a double: of its
/// chance and of the product. Each node may bring a few of a long double.
double rounding_allowance(const Tree& tree) {
  constexpr double kWideRoundoff = std::numeric_limits<long double>::epsilon() / 2;
  return tree.payoff_error() +
         tree.payoff_scale() * (4 * (tree.depth() + 2) * kRoundoff +
                                4 * static_cast<double>(tree.nodes().size()) * kWideRoundoff);
}

Bounds worst_case(const Tree& tree, Player player, const Strategy& strategy) {
  return around(least_payoff<long double>(tree, tree.leaves(), player, strategy), tree);
}

mpq_class worst_case(const Tree& tree, std::span<const Leaf<mpq_class>> leaves, Player player,
                     const BasicStrategy<mpq_class>& strategy) {
  return least_payoff<mpq_class>(tree, leaves, player, strategy);
}

Bounds expected_payoff(const Tree& tree, const Profile& profile) {
  const auto first = realise<long double>(tree.sets(Player::First), profile[0]);
  const auto second = realise<long double>(tree.sets(Player::Second), profile[1]);
  long double sum = 0;
  for (const auto& [sequences, chance, payoff] : tree.leaves())
    sum += first[sequences[0]] * second[sequences[1]] * chance * payoff;
  return around(sum, tree);
}

}  // namespace standoff::extensive
