// The sequence form: strategies as flat arrays, and payoffs as one sparse matrix stored both ways.
#pragma once

#include <algorithm>
#include <numeric>

#include "solvers/extensive/tree.hpp"

namespace standoff::extensive {

/// By sequence: the probability that the player makes all of its choices.
using Plan = std::vector<double>;

/// One player's side of the game: a sparse matrix with a row for each of its sequences.
template <class Number>
struct Side {
  Sets sets;
  /// Row k has the entries from `starts[k]` up to `starts[k + 1]`.
  std::vector<Index> starts{};
  /// The opponent's sequences, in rising order within a row.
  std::vector<Index> columns{};
  /// This player's payoffs, each times its chance.
  std::vector<Number> payoffs{};

  [[nodiscard]] std::size_t rows() const { return starts.size() - 1; }
};

/// By seat. It refers to the sets of its tree.
template <class Number>
using BasicForm = std::array<Side<Number>, 2>;
using Form = BasicForm<double>;

/// Payoffs are divided by `unit`.
template <class Number>
BasicForm<Number> form_of(const Tree& tree, std::span<const Leaf<Number>> leaves,
                          const Number& unit);

/// Its payoffs are at most 1 in size.
Form form_of(const Tree& tree);
/// What the payoffs of that form are in units of.
inline double unit_of(const Tree& tree) {
  return tree.payoff_scale() > 0 ? tree.payoff_scale() : 1;
}

Plan plan_of(Sets sets, Strategy strategy);

/// It plays uniformly where the plan never goes.
template <class Number>
BasicStrategy<Number> strategy_of(Sets sets, std::vector<Number> plan) {
  plan[0] = 1;
  for (const InformationSet& set : sets) {
    Number sum = 0;
    for (Number& weight : set.in(plan)) sum += weight = weight > 0 ? weight : Number(0);
    for (Number& weight : set.in(plan))
      weight = sum > 0 ? Number(weight / sum) : Number(Number(1) / set.actions);
  }
  return plan;
}

/// By the side's sequence: what the plays that end with it pay against the opponent's plan.
std::vector<double> immediate_payoffs(const Side<double>& side, const Plan& opponent);

// Each adds to those payoffs what comes later, so that entry 0 is the payoff of the whole game.

/// The player follows the strategy.
std::vector<double> values_under(Sets sets, const Strategy& strategy, std::vector<double> payoffs);
/// The player makes the best choices.
std::vector<double> best_values(Sets sets, std::vector<double> payoffs);

/// Takes the first best action everywhere.
Strategy best_response(const Side<double>& side, const Plan& opponent);

}  // namespace standoff::extensive
