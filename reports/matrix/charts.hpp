// Pictures of a matrix game. Of a large one they show the actions that equilibria use most.
#pragma once

#include "games/matrix/solution.hpp"
#include "reports/document.hpp"

namespace standoff::reports {

/// The payoffs with an equilibrium marked, and each player's mixes.
Section matrix_pictures(const matrix_game::MatrixGame& game, const matrix_game::Solution& solution);

}  // namespace standoff::reports
