// One exact equilibrium of a tree whose two players' payoffs do not sum to a constant.
#pragma once

#include "solvers/extensive/tree.hpp"

namespace standoff::extensive {

using ExactProfile = std::array<BasicStrategy<mpq_class>, 2>;
/// By seat: the tree's chances, with that seat's own payoffs.
using NumbersBySeat = std::array<ExactNumbers, 2>;

/// Whether a player always knows the node at which there is a choice to make.
bool has_perfect_information(const Tree& tree);

/// The subgame perfect equilibrium that takes the first of equally good actions. The tree must
/// have perfect information.
ExactProfile induce_backward(const Tree& tree, const NumbersBySeat& numbers);

/// By Lemke's algorithm on the sequence form, in whole numbers. Its memory grows with the square of
/// the number of sequences.
ExactProfile follow_lemke_path(const Tree& tree, const NumbersBySeat& numbers,
                               const Monitor& monitor);

/// By seat. It comes from exact best responses, which share no code with the methods above.
struct ProfileJudgement {
  std::array<mpq_class, 2> payoffs;
  /// The most that each gains by deviating alone.
  std::array<mpq_class, 2> gains;
};
ProfileJudgement judge(const Tree& tree, const NumbersBySeat& numbers, const ExactProfile& profile);

}  // namespace standoff::extensive
