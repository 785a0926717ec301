// The agents that can take a seat, by name.
#pragma once

#include "games/arena/agent.hpp"
#include "games/arena/agent_spec.hpp"
#include "games/arena/game.hpp"
#include "games/board/bots/rebidder.hpp"
#include "games/board/rules.hpp"

namespace standoff::board {

std::vector<arena::AgentHelp> agent_help();

arena::AgentForms agent_forms();

/// A built-in style or a profile's file, with its options, or a saved response. Throws an
/// InputError.
arena::Entrant enter_styled(const arena::AgentSpec& spec, const Rules& rules);

/// As ArenaGame::enter, for experiments that seat the Bots themselves.
arena::Entrant enter_agent(std::string_view spec, const Rules& rules, const arena::Host& host);

/// The same, for a bot that must be able to take over any position, as only built-in ones can.
arena::Entrant enter_playout_bot(std::string_view spec, const Rules& rules);

/// The options that give a built-in bot these tactics, with their table in that file. `only`
/// names the situations that they cover, if they are a part of what the file holds.
std::string options_of(const Tactics& tactics, std::string_view table_path,
                       std::span<const Situation> only = {});

// A person at the keyboard, and a program that speaks JSON lines.
arena::Entrant enter_human(const std::string& label, const arena::Host& host);
arena::Entrant enter_jsonl(const arena::AgentSpec& spec, const arena::Host& host);

}  // namespace standoff::board
