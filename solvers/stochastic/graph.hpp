// Strongly connected components of any graph on a game's states. Keeps Boost.Graph in one file.
#pragma once

#include <span>
#include <utility>
#include <vector>

#include "solvers/stochastic/game.hpp"

namespace standoff::stochastic {

using Edge = std::pair<StateId, StateId>;

/// Each state's component, counted from 0; no edge leads to a higher one. `edges` are in order of
/// their sources.
std::vector<StateId> number_components(StateId states, std::span<const Edge> edges);

}  // namespace standoff::stochastic
