// How far a game's total payoff can range.
#pragma once

#include "solvers/stochastic/game.hpp"

namespace standoff::tabular {

/// Holds the total of every play from the start. Infinite where a cycle can pay any number of
/// times.
Bounds total_range(const stochastic::Game& game);

/// For intervals, which need a finite range: where that one is infinite, a range that play is
/// expected to leave less than once in a million games.
Bounds likely_total_range(const stochastic::Game& game);

}  // namespace standoff::tabular
