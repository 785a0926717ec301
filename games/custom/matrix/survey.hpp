// The whole analysis of a matrix game, for `report`.
#pragma once

#include "games/custom/matrix/solution.hpp"

namespace standoff::matrix_game {

/// Every extreme equilibrium if that is sure to be quick, else one.
inline Solution survey(const MatrixGame& game, Player seat, const bimatrix::Settings& settings) {
  constexpr std::size_t kMostActionsInAll = 16;
  const bool is_small = game.actions.first.size() + game.actions.second.size() <= kMostActionsInAll;
  return solve(game, {seat, is_small, settings});
}

}  // namespace standoff::matrix_game
