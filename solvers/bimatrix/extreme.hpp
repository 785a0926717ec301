// Every extreme equilibrium. All others are mixtures of these.
#pragma once

#include <cstddef>
#include <vector>

#include "solvers/bimatrix/face.hpp"
#include "solvers/bimatrix/game.hpp"

namespace standoff::bimatrix {

/// Unless the game is constant-sum and has only one equilibrium.
inline constexpr std::size_t kMostPayoffsToEnumerate = 40'000;
/// A general-sum game larger than the square of this side is searched for some seconds only.
inline constexpr std::size_t kAlwaysSearched = 30;
inline constexpr std::size_t kMostEquilibria = 100'000;
/// In all equilibria together.
inline constexpr std::size_t kMostProbabilities = 4'000'000;

/// Exact, also for degenerate games, and sorted: those with the fewest actions in use come first.
/// Throws TooLarge beyond the limits above.
std::vector<Profile> extreme_equilibria(const Game& game, const Settings& settings);

// One equilibrium of any game.

/// An exact, extreme equilibrium: the first pure one if there is any, else the end of a path of
/// Lemke and Howson, followed in doubles if that works.
Profile find_equilibrium(const Game& game, const Settings& settings);

/// The end of the path that gives up one label, followed exactly. Empty if it takes more pivots.
std::optional<Profile> follow_exact_path(const Game& game, std::size_t label, std::size_t pivots,
                                         const Monitor& monitor);

}  // namespace standoff::bimatrix
