// From an equilibrium in doubles to the exact one beside it.
#pragma once

#include <optional>

#include "solvers/bimatrix/game.hpp"

namespace standoff::bimatrix {

/// Solves the equations that make each player indifferent among their best actions. Empty unless
/// the result is an equilibrium, which is checked exactly.
std::optional<Profile> snap_to_equilibrium(const Game& game, const Profile& approximate,
                                           const Monitor& monitor);

}  // namespace standoff::bimatrix
