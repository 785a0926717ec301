// Bots whose chances depend on the round alone: constants, sequences, mixes and tables.
#pragma once

#include "games/arena/agent_spec.hpp"
#include "games/common/encoding.hpp"
#include "games/jokenpo/bot.hpp"

namespace standoff::jokenpo {

/// Each game starts the script again, and a game that is longer repeats it.
arena::Entrant enter_script(std::vector<Mix> script);
arena::Entrant enter_sequence(const Moves& moves);

/// These read `constant:move=rock`, `sequence:moves=rrps` and `mix:0.5,0.3,0.2`, and throw an
/// InputError. With one option, its name may be left out.
Move read_move_option(const arena::AgentSpec& spec, const std::string& name);
Moves read_moves_option(const arena::AgentSpec& spec, std::optional<Moves> usual);
Mix read_mix(const arena::AgentSpec& spec);

/// A table with the columns round, rock, paper and scissors.
arena::Entrant enter_table(const std::string& path, const Encoding& encoding, const Rules& rules);

}  // namespace standoff::jokenpo
