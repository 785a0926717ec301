#pragma once

#include "games/arena/agent_spec.hpp"
#include "games/custom/lua/arena_game.hpp"

namespace standoff::lua {

/// An agent that plays from a probability table. Throws an InputError if some opponent could lead
/// it into a state that the table lacks, or a row gives a chance to an action that is not open.
arena::Entrant enter_table(const arena::AgentSpec& spec, const Encoding& encoding,
                           const ArenaGame& game);

/// Asks for every row that play can reach, until a turn brings no new state. A table that lacks one
/// throws an InputError.
void require_reachable_rows(const stochastic::Game& game, const tabular::StatedPlay& play,
                            Player seat);

}  // namespace standoff::lua
