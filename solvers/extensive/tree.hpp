// A game in extensive form: two players with opposite payoffs, a finite tree, and perfect recall.
//
// A player cannot tell the nodes of one information set apart. With perfect recall they all follow
// the same choices of that player. Such a list of choices is a sequence, and is known by its last
// action; sequence 0 is the empty one. See von Stengel, "Efficient computation of behavior
// strategies", 1996.
#pragma once

#include <gmpxx.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "solvers/vocabulary.hpp"

namespace standoff::extensive {

using Index = std::uint32_t;

enum class Mover : std::uint8_t { First, Second, Chance, Nobody };

struct Node {
  Mover mover = Mover::Nobody;
  /// The mover's information set. At a leaf it is free for the maker's use.
  Index set = 0;
  /// The children stand side by side, after their parent, in the order of the actions.
  Index first_child = 0;
  Index children = 0;
  /// The probability of this node, if chance moves at its parent.
  double chance = 1;
  /// At a leaf, the first player's payoff for the whole play.
  double payoff = 0;

  [[nodiscard]] bool is_choice() const { return mover < Mover::Chance; }
  [[nodiscard]] Player player() const { return player_in(static_cast<std::size_t>(mover)); }
};

struct InformationSet {
  /// The player's own sequence that leads here.
  Index parent = 0;
  /// The sequence of its first action. The others follow.
  Index first = 0;
  Index actions = 0;
  /// Its number among the nodes from which the tree was made.
  Index name = 0;

  /// This set's part of an array by sequence.
  [[nodiscard]] auto in(auto& by_sequence) const {
    return std::span(by_sequence).subspan(first, actions);
  }
};
using Sets = std::span<const InformationSet>;

template <class Number>
struct Leaf {
  /// By seat.
  std::array<Index, 2> sequences{};
  /// The product of chance's probabilities on the way.
  Number chance = 1;
  Number payoff = 0;
};

/// By sequence: the probability of its last action at that action's set. Sequence 0 has 1.
template <class Number>
using BasicStrategy = std::vector<Number>;
using Strategy = BasicStrategy<double>;
/// By seat.
using Profile = std::array<Strategy, 2>;

/// Thrown where the nodes of one set differ in what their player has seen or done.
struct ImperfectRecall : std::exception {
  ImperfectRecall(Player whose, Index set) : player(whose), name(set) {}
  Player player;
  Index name;
};

class Tree {
 public:
  /// The root comes first. The nodes of a set must have equally many children. `payoff_error`
  /// bounds how far
  /// rounding has moved a payoff that is a sum of payments.
  explicit Tree(std::vector<Node> nodes, double payoff_error = 0);

  /// Their sets are now places in `sets`.
  [[nodiscard]] std::span<const Node> nodes() const { return nodes_; }
  /// Each is followed at once by all the sets that come after it in play.
  [[nodiscard]] Sets sets(Player player) const { return sets_[seat_of(player)]; }
  [[nodiscard]] std::size_t count_sequences(Player player) const {
    return sets(player).empty() ? 1 : sets(player).back().first + sets(player).back().actions;
  }
  /// In the order of their nodes.
  [[nodiscard]] std::span<const Leaf<double>> leaves() const { return leaves_; }
  /// The first player's least and greatest payoff.
  [[nodiscard]] Bounds payoff_range() const { return payoff_range_; }
  /// The size of the largest payoff.
  [[nodiscard]] double payoff_scale() const {
    return std::max(-payoff_range_.lower, payoff_range_.upper);
  }
  [[nodiscard]] double payoff_error() const { return payoff_error_; }
  /// The most moves in a play.
  [[nodiscard]] Index depth() const { return depth_; }

  [[nodiscard]] Strategy uniform(Player player) const;
  /// For each of the player's sets, its probability if that player plays to reach it.
  [[nodiscard]] std::vector<double> reach_by_others(Player player, const Strategy& opponent) const;

 private:
  std::vector<Node> nodes_;
  std::array<std::vector<InformationSet>, 2> sets_;
  std::vector<Leaf<double>> leaves_;
  Bounds payoff_range_{kInfinity, -kInfinity};
  double payoff_error_;
  Index depth_ = 0;
};

/// A tree's numbers as fractions, by node.
struct ExactNumbers {
  std::vector<mpq_class> chances;
  std::vector<mpq_class> payoffs;
};

/// The simplest fraction that rounds to about the number, such as 1/6.
mpq_class simplest_fraction(double number);
/// The same, scaled to sum to exactly 1.
std::vector<mpq_class> simplest_distribution(std::span<const double> probabilities);
/// With those for chance. Each leaf's `set` is its place among the payoffs.
ExactNumbers simplest_numbers(const Tree& tree, std::span<const mpq_class> payoffs);
std::vector<Leaf<mpq_class>> exact_leaves(const Tree& tree, const ExactNumbers& numbers);

}  // namespace standoff::extensive
