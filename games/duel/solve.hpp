// The equilibrium of the duel.
#pragma once

#include "games/duel/rules.hpp"
#include "games/tabular/solve.hpp"

namespace standoff::duel {

/// Without a turn limit ammo is unbounded, so states are reported up to this much by default.
inline constexpr int kDefaultUpTo = 10;

/// How many states are reported, counting each turn.
double count_states(const Rules& rules, std::optional<int> up_to);

/// Throws an InputError, with the estimate, if a model of these rules and a table of so many rows
/// cannot fit in memory, or would take days to solve.
void require_feasible(const Rules& rules, double table_rows = 0);

/// Without a turn limit, the model is truncated ever further out until the bounds, which allow
/// for anything beyond the truncation, are within the tolerance or stop improving.
tabular::Solution solve(const Rules& rules, tabular::SolveRequest request);

}  // namespace standoff::duel
