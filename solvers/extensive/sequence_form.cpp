#include "solvers/extensive/sequence_form.hpp"
#include <ranges>

namespace standoff::extensive {
namespace {

/// A stable counting sort, by the sequence of one seat.
template <class Number>
std::vector<Index> sorted_by(std::size_t seat, std::size_t sequences,
                             std::span<const Leaf<Number>> leaves,
                             const std::vector<Index>& order) {
  std::vector<Index> starts(sequences + 1);
  for (const Index leaf : order) ++starts[leaves[leaf].sequences[seat] + 1];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  std::vector<Index> sorted(order.size());
  for (const Index leaf : order) sorted[starts[leaves[leaf].sequences[seat]]++] = leaf;
  return sorted;
}

}  // namespace

template <class Number>
BasicForm<Number> form_of(const Tree& tree, std::span<const Leaf<Number>> leaves,
                          const Number& unit) {
  std::vector<Index> order;
  for (Index leaf = 0; leaf < leaves.size(); ++leaf) {
    if (leaves[leaf].payoff != 0 && leaves[leaf].chance != 0) order.push_back(leaf);
  }
  order = sorted_by(1, tree.count_sequences(Player::Second), leaves, order);
  BasicForm<Number> form;
  for (std::size_t seat = 0; seat < 2; ++seat) {
    const std::size_t rows = tree.count_sequences(player_in(seat));
    order = sorted_by(seat, rows, leaves, order);
    Side<Number>& side =
        form[seat] = {.sets = tree.sets(player_in(seat)), .starts = std::vector<Index>(rows + 1)};
    const Number factor = Number(seat == 0 ? 1 : -1) / unit;
    for (const Leaf<Number>* last = nullptr; const Index index : order) {
      const Leaf<Number>& leaf = leaves[index];
      if (last == nullptr || last->sequences != leaf.sequences) {
        side.columns.push_back(leaf.sequences[1 - seat]);
        side.payoffs.emplace_back(0);
        ++side.starts[leaf.sequences[seat] + 1];
      }
      side.payoffs.back() += factor * leaf.chance * leaf.payoff;
      last = &leaf;
    }
    std::partial_sum(side.starts.begin(), side.starts.end(), side.starts.begin());
  }
  return form;
}

template BasicForm<double> form_of(const Tree&, std::span<const Leaf<double>>, const double&);
template BasicForm<mpq_class> form_of(const Tree&, std::span<const Leaf<mpq_class>>,
                                      const mpq_class&);

Form form_of(const Tree& tree) {
  return form_of(tree, tree.leaves(), unit_of(tree));
}

Plan plan_of(Sets sets, Strategy strategy) {
  for (const InformationSet& set : sets) {
    for (double& chance : set.in(strategy)) chance *= strategy[set.parent];
  }
  return strategy;
}

std::vector<double> immediate_payoffs(const Side<double>& side, const Plan& opponent) {
  std::vector<double> payoffs(side.rows());
  for (std::size_t row = 0; row < side.rows(); ++row) {
    for (Index entry = side.starts[row]; entry < side.starts[row + 1]; ++entry)
      payoffs[row] += side.payoffs[entry] * opponent[side.columns[entry]];
  }
  return payoffs;
}

std::vector<double> values_under(Sets sets, const Strategy& strategy, std::vector<double> payoffs) {
  for (const InformationSet& set : std::views::reverse(sets)) {
    for (Index action = set.first; action < set.first + set.actions; ++action)
      payoffs[set.parent] += strategy[action] * payoffs[action];
  }
  return payoffs;
}

std::vector<double> best_values(Sets sets, std::vector<double> payoffs) {
  for (const InformationSet& set : std::views::reverse(sets))
    payoffs[set.parent] += std::ranges::max(set.in(payoffs));
  return payoffs;
}

Strategy best_response(const Side<double>& side, const Plan& opponent) {
  std::vector<double> values = best_values(side.sets, immediate_payoffs(side, opponent));
  values[0] = 1;
  for (const InformationSet& set : side.sets) {
    const std::span<double> own = set.in(values);
    const auto best = std::ranges::max_element(own);
    std::ranges::fill(own, 0);
    *best = 1;
  }
  return values;
}

}  // namespace standoff::extensive
