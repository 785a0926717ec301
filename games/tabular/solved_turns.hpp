// One way to read a solution, whether or not the game has a turn limit.
#pragma once

#include <functional>
#include <span>

#include "solvers/stochastic/backward_induction.hpp"

namespace standoff::tabular {

/// Shows `observer` each turn, the last first; without a limit there is only turn 0, and the gap
/// is that of the `watched` states, or of all if there are none.
stochastic::InductionResult solve_turns(
    const stochastic::Game& game, const stochastic::Settings& settings,
    std::span<const stochastic::StateId> watched,
    const std::function<void(const stochastic::SolvedTurn&)>& observer);

}  // namespace standoff::tabular
