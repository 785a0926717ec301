// Sensible play off the path of an equilibrium. An optimal strategy may do anything where optimal
// play never leads, such as fold the best hand, and so hand back an opponent's mistake.
#pragma once

#include "solvers/extensive/sequence_form.hpp"

namespace standoff::extensive {

/// By sequence: the action of the same set that gets its probability.
using Redirection = std::vector<Index>;

enum class Boldness : bool {
  /// It only replaces dominated actions, and fills in the sets that the player never reaches.
  Safe,
  /// It also answers the opponent's mistakes as if they were made at random. That may tempt the
  /// opponent to make them, so the result needs a new proof.
  Bold,
};

/// Plays less likely than `negligible` count as never made.
Redirection refine(const Tree& tree, const Form& form, const Profile& profile, Player player,
                   Boldness boldness, double negligible);

template <class Number>
BasicStrategy<Number> redirected(const BasicStrategy<Number>& strategy,
                                 const Redirection& targets) {
  BasicStrategy<Number> result(strategy.size());
  for (std::size_t sequence = 0; sequence < strategy.size(); ++sequence)
    result[targets[sequence]] += strategy[sequence];
  return result;
}

}  // namespace standoff::extensive
