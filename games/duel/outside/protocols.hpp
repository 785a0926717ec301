// The duel over the protocols of outside bots. See docs/bots.md.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "games/arena/agent.hpp"
#include "games/arena/agent_spec.hpp"
#include "games/duel/rules.hpp"

namespace standoff::duel {

std::span<const std::string> protocol_names();

arena::Entrant enter_protocol(const arena::AgentSpec& spec, const Rules& rules,
                              const arena::Host& host);

/// A compiled `Player` entry. It speaks stdio, and also hears the result as `R0`, `R1` or `R2`.
arena::Entrant enter_player_host(std::string label, std::vector<std::string> words,
                                 const arena::Host& host);

/// `Name.hpp`, written against the contest's `Player` class. It is compiled with $CXX on first use,
/// cached by content, and run in its own process. A compile error is an InputError whose details
/// are the compiler's message.
arena::Entrant enter_player_entry(const arena::AgentSpec& spec, const Rules& rules,
                                  const arena::Host& host);

}  // namespace standoff::duel
