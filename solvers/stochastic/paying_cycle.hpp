// Finds rewards that have no finite total.
#pragma once

#include <cstddef>
#include <vector>

#include "solvers/stochastic/game.hpp"
#include "solvers/stochastic/settings.hpp"

namespace standoff::stochastic {

struct CycleStep {
  StateId state = 0;
  std::size_t row = 0;
  std::size_t column = 0;
  double reward = 0;
};

/// Whether the two players, acting together, can collect rewards or pay costs for ever, with no
/// discount. If they cannot, the total has a finite mean under all strategies.
bool can_pay_for_ever(const Game& game, const Monitor& monitor);

/// Empty if every state has a finite value, as when a turn has a cost but a player can quit.
/// Otherwise it is a cycle that is to blame, whose first step pays something.
std::vector<CycleStep> find_unbounded_cycle(const Game& game, const Settings& settings);

}  // namespace standoff::stochastic
