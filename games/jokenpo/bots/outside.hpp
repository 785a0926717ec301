// Players from outside the program.
#pragma once

#include "games/arena/agent_spec.hpp"
#include "games/jokenpo/bot.hpp"

namespace standoff::jokenpo {

/// A person at the terminal, whose one signal is the time from the prompt to the answer.
arena::Entrant enter_human(const std::string& label, const Rules& rules, const arena::Host& host);

/// A program that speaks JSON lines. It may send signals, and is shown its opponent's.
arena::Entrant enter_jsonl(const arena::AgentSpec& spec, const Rules& rules,
                           const arena::Host& host);

}  // namespace standoff::jokenpo
