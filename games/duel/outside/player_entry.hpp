#pragma once

#include "games/arena/agent.hpp"
#include "games/arena/agent_spec.hpp"
#include "games/duel/rules.hpp"

namespace standoff::duel {

/// `Name.hpp`, written against the contest's `Player` class. It is compiled with $CXX on first use,
/// cached by content, and run in its own process. A compile error is an InputError whose details
/// are the compiler's message.
arena::Entrant enter_player_entry(const arena::AgentSpec& spec, const Rules& rules,
                                  const arena::Host& host);

}  // namespace standoff::duel
