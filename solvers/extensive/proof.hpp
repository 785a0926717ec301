// The proof of a strategy's worth. It works on the leaves of the tree, shares no code with the
// methods that propose strategies, and allows for rounding.
#pragma once

#include "solvers/extensive/tree.hpp"

namespace standoff::extensive {

// A strategy's probabilities are taken in proportion, so they need not sum to exactly 1.

/// What the strategy gets for its player against a best response.
Bounds worst_case(const Tree& tree, Player player, const Strategy& strategy);
mpq_class worst_case(const Tree& tree, std::span<const Leaf<mpq_class>> leaves, Player player,
                     const BasicStrategy<mpq_class>& strategy);

/// The first player's.
Bounds expected_payoff(const Tree& tree, const Profile& profile);

/// How far each end of those bounds lies from the computed number.
double rounding_allowance(const Tree& tree);

}  // namespace standoff::extensive
