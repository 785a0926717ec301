// Sensible play off the path of an equilibrium. An optimal strategy may do anything where optimal
// play never leads, such as fold the best hand, and so hand back an opponent's mistake.
#pragma once

#include "solvers/extensive/sequence_form.hpp"

namespace standoff::extensive {

/// Moves a share of one action's probability to another of the same set.
struct Shift {
  Index from = 0;
  Index to = 0;
  double share = 1;
};
/// They apply in order.
using Redirection = std::vector<Shift>;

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
BasicStrategy<Number> redirected(BasicStrategy<Number> strategy, const Redirection& shifts) {
  for (const auto& [from, to, share] : shifts) {
    Number moved = strategy[from];
    if constexpr (std::is_same_v<Number, double>) {
      moved *= share;
    } else {
      moved *= simplest_fraction(share);
    }
    strategy[from] -= moved;
    strategy[to] += moved;
  }
  return strategy;
}

}  // namespace standoff::extensive
