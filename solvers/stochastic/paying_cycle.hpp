// Finds rewards that the players can collect for ever.
//
// An end component is a set of states in which the two players, acting together, can stay with
// certainty (de Alfaro, "Formal verification of probabilistic systems", 1997). Without a turn limit
// or discount, the total reward has a finite mean under all strategies if no such set pays
// anything.
#pragma once

#include <cstddef>
#include <vector>

#include "solvers/stochastic/game.hpp"

namespace standoff::stochastic {

struct CycleStep {
  StateId state = 0;
  std::size_t row = 0;
  std::size_t column = 0;
  double reward = 0;
};

/// A cycle within an end component, whose first step pays something. Empty if there is none.
std::vector<CycleStep> find_paying_cycle(const Game& game);

}  // namespace standoff::stochastic
