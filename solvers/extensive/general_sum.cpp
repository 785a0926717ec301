#include "solvers/extensive/general_sum.hpp"

#include <algorithm>
#include <ranges>

namespace standoff::extensive {

bool has_perfect_information(const Tree& tree) {
  std::array<std::vector<bool>, 2> is_seen{std::vector<bool>(tree.sets(Player::First).size()),
                                           std::vector<bool>(tree.sets(Player::Second).size())};
  for (const Node& node : tree.nodes()) {
    if (!node.is_choice() || node.children == 1) continue;
    if (is_seen[seat_of(node.player())][node.set]) return false;
    is_seen[seat_of(node.player())][node.set] = true;
  }
  return true;
}

ExactProfile induce_backward(const Tree& tree, const NumbersBySeat& numbers) {
  ExactProfile profile;
  std::array values{numbers[0].payoffs, numbers[1].payoffs};
  for (std::size_t seat = 0; seat < 2; ++seat) {
    profile[seat].resize(tree.count_sequences(player_in(seat)));
    profile[seat][0] = 1;
  }
  for (std::size_t index = tree.nodes().size(); index-- > 0;) {
    const Node& node = tree.nodes()[index];
    if (node.is_choice()) {
      const std::size_t seat = seat_of(node.player());
      const auto own = std::span(values[seat]).subspan(node.first_child, node.children);
      const auto best = static_cast<std::size_t>(std::ranges::max_element(own) - own.begin());
      profile[seat][tree.sets(node.player())[node.set].first + best] = 1;
      for (std::vector<mpq_class>& worth : values) worth[index] = worth[node.first_child + best];
      continue;
    }
    for (Index child = node.first_child; child < node.first_child + node.children; ++child) {
      for (std::vector<mpq_class>& worth : values)
        worth[index] += numbers[0].chances[child] * worth[child];
    }
  }
  return profile;
}

ProfileJudgement judge(const Tree& tree, const NumbersBySeat& numbers,
                       const ExactProfile& profile) {
  ExactProfile plans = profile;
  for (std::size_t seat = 0; seat < 2; ++seat) {
    for (const InformationSet& set : tree.sets(player_in(seat))) {
      for (mpq_class& weight : set.in(plans[seat])) weight *= plans[seat][set.parent];
    }
  }
  ProfileJudgement judgement;
  for (std::size_t seat = 0; seat < 2; ++seat) {
    std::vector<mpq_class> best(plans[seat].size());
    for (const auto& [sequences, chance, payoff] : exact_leaves(tree, numbers[seat])) {
      const mpq_class worth = chance * payoff * plans[1 - seat][sequences[1 - seat]];
      best[sequences[seat]] += worth;
      judgement.payoffs[seat] += worth * plans[seat][sequences[seat]];
    }
    for (const InformationSet& set : std::views::reverse(tree.sets(player_in(seat))))
      best[set.parent] += std::ranges::max(set.in(best));
    judgement.gains[seat] = best[0] - judgement.payoffs[seat];
  }
  return judgement;
}

}  // namespace standoff::extensive
