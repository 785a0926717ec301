// A person at the keyboard, and a program that speaks JSON lines.
#pragma once

#include "games/arena/agent.hpp"
#include "games/arena/agent_spec.hpp"

namespace standoff::board {

arena::Entrant enter_human(const std::string& label, const arena::Host& host);
arena::Entrant enter_jsonl(const arena::AgentSpec& spec, const arena::Host& host);

}  // namespace standoff::board
