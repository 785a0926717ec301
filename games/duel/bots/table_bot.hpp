#pragma once

#include "games/arena/agent.hpp"
#include "games/arena/agent_spec.hpp"
#include "games/duel/rules.hpp"

namespace standoff::duel {

/// A bot that plays from a probability table. Throws an InputError if some opponent could lead it
/// into a state that the table lacks.
arena::Entrant enter_table(const arena::AgentSpec& spec, const Encoding& encoding,
                           const Rules& rules);

}  // namespace standoff::duel
