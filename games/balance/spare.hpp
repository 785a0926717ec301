// Which actions a seat can give up, all together, at no cost in any state.
//
// The states alone cannot tell. Each of two copies is needless, but not both. And where play may go
// on for ever, waiting can look as good as the move that wins. So the game is solved without them.
#pragma once

#include "games/balance/balance.hpp"
#include "games/tabular/equilibrium.hpp"

namespace standoff::balance {

/// Sets `is_spare` of the actions that no state needs, and returns an optimal strategy without the
/// spare ones. `actions` are by the seat's legend. The equilibrium must outlive the result.
tabular::Policy leave_out_spare_actions(const tabular::TabularGame& game,
                                        const tabular::Equilibrium& equilibrium, Player seat,
                                        const stochastic::Settings& settings,
                                        std::span<Action> actions);

}  // namespace standoff::balance
