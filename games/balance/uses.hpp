// How often each action is played in a game with states.
#pragma once

#include "games/balance/balance.hpp"

namespace standoff::balance {

/// By the legend's actions: the mean number of uses in one game, between these two policies.
/// Without a turn limit a discount counts as a chance of stopping, and play that never stops
/// counts as about 1e14 turns.
Both<std::vector<double>> count_uses(const tabular::TabularGame& game,
                                     const Both<tabular::Policy>& policies, const Monitor& monitor);

/// Sets each action's `uses` and `share`.
void add_uses(std::vector<Action>& actions, std::span<const double> uses);

}  // namespace standoff::balance
