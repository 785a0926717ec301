// Building and mortgaging by value: where expected rent repays the money soonest.
#pragma once

#include "games/board/bots/plan.hpp"
#include "games/board/engine/state.hpp"

namespace standoff::board {

/// The best use of at most `budget`: redeeming a set, then the building with the most added rent
/// for its cost, and, once no set waits for money, redeeming other lots.
Plan<Work> best_investment(const State& state, std::size_t seat, Money budget);

/// The sale or mortgage that loses the least rent for the cash it raises; sets go last. The seat
/// must have something left.
Work least_sacrifice(const State& state, std::size_t seat);

}  // namespace standoff::board
