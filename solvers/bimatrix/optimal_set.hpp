// All optimal strategies of a constant-sum game: those complementary to any one equilibrium.
#pragma once

#include "solvers/bimatrix/face.hpp"

namespace standoff::bimatrix {

/// True only if the player has no other optimal strategy; it may be false even then.
bool is_only_optimum(const Game& game, const Profile& equilibrium, Player player,
                     const Monitor& monitor);

Face optimal_face(const Game& game, const Profile& equilibrium, Player player,
                  const Monitor& monitor);

}  // namespace standoff::bimatrix
