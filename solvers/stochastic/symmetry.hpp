// Finds out whether swapping the seats turns a game into itself.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "solvers/stochastic/game.hpp"

namespace standoff::stochastic {

/// A guess at each state's mirror, from following the game and its mirror image from the start,
/// action for action. Empty if they part. The guess is not verified.
std::vector<StateId> guess_mirrors(const Game& game);

/// The place among `seat`'s actions in `twin` of the other seat's `action` in `state`, if it has
/// one.
using Counterpart = std::function<std::optional<std::size_t>(StateId state, std::size_t action,
                                                             StateId twin, Player seat)>;
/// The same, for seats that may list their actions in different orders.
std::vector<StateId> guess_mirrors(const Game& game, const Counterpart& counterpart);

}  // namespace standoff::stochastic
