// What a fixed strategy gets against the opponent's best response.
#pragma once

#include <functional>
#include <span>

#include "solvers/stochastic/game.hpp"
#include "solvers/stochastic/settings.hpp"

namespace standoff::stochastic {

/// One player's weights for its actions on a turn and in a state. It is called from several
/// threads at once. Without a turn limit the turn is always 0.
using Policy = std::function<std::span<const double>(int turn, StateId)>;

/// Proven bounds on the payoff of `player` from the start. With a turn limit they differ by
/// rounding only; without one, they are as close as `settings` allow.
Bounds payoff_against_best_response(const Game& game, Player player, const Policy& policy,
                                    const Settings& settings);

}  // namespace standoff::stochastic
