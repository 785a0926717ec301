// One equilibrium of any game.
#pragma once

#include "solvers/bimatrix/game.hpp"

namespace standoff::bimatrix {

/// An exact, extreme equilibrium: the first pure one if there is any, else the end of a path of
/// Lemke and Howson, followed in doubles if that works.
Profile find_equilibrium(const Game& game, const Settings& settings);

/// The end of the path that gives up one label, followed exactly. Empty if it takes more pivots.
std::optional<Profile> follow_exact_path(const Game& game, std::size_t label, std::size_t pivots,
                                         const Monitor& monitor);

}  // namespace standoff::bimatrix
