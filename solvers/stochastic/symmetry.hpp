// Finds out whether swapping the seats turns a game into itself.
#pragma once

#include <vector>

#include "solvers/stochastic/game.hpp"

namespace standoff::stochastic {

/// A guess at each state's mirror, from following the game and its mirror image from the start,
/// action for action. Empty if they part. The guess is not verified.
std::vector<StateId> guess_mirrors(const Game& game);

}  // namespace standoff::stochastic
