// Every agent that has a name.
#pragma once

#include "games/arena/agent_spec.hpp"
#include "games/common/files.hpp"
#include "games/jokenpo/bot.hpp"
#include "games/jokenpo/rules.hpp"

namespace standoff::jokenpo {

struct BuiltIn {
  struct Call {
    const arena::AgentSpec& spec;
    const Rules& rules;
    const arena::Host& host;
  };

  std::string_view name;
  std::string_view summary;
  /// Reads the options. Throws an InputError.
  arena::Entrant (*enter)(const Call&);
};

std::span<const BuiltIn> built_in_agents();

// Players from outside the program.

/// A person at the terminal, whose one signal is the time from the prompt to the answer.
arena::Entrant enter_human(const std::string& label, const Rules& rules, const arena::Host& host);

/// A program that speaks JSON lines. It may send signals, and is shown its opponent's.
arena::Entrant enter_jsonl(const arena::AgentSpec& spec, const Rules& rules,
                           const arena::Host& host);

/// A program that states its chances for each round, as a table does.
arena::Entrant enter_policy(const arena::AgentSpec& spec, const Rules& rules,
                            const arena::Host& host);

// Baselines that answer what they have seen. Ties go to the first of rock, paper, scissors.

/// Stays after a win; otherwise moves to what beats its own last move.
arena::Entrant enter_win_stay_lose_shift(Move first);

inline constexpr int kHighestOrder = 8;

/// Beats the move that most often followed the opponent's last `order` moves; so order 0 beats its
/// most frequent move.
arena::Entrant enter_markov(int order);

/// History matching with second-guessing, in the manner of Dan Egnor's Iocaine Powder.
arena::Entrant enter_iocaine();

// Bots whose chances depend on the round alone: constants, sequences, mixes and tables.

/// Each game starts the script again, and a game that is longer repeats it.
arena::Entrant enter_script(std::vector<Mix> script);
arena::Entrant enter_sequence(const Moves& moves);

/// These read `constant:move=rock`, `sequence:moves=rrps` and `mix:0.5,0.3,0.2`, and throw an
/// InputError. With one option, its name may be left out.
Move read_move_option(const arena::AgentSpec& spec, const std::string& name);
Moves read_moves_option(const arena::AgentSpec& spec, std::optional<Moves> usual);
Mix read_mix(const arena::AgentSpec& spec);

/// A table with the columns round, rock, paper and scissors.
arena::Entrant enter_table(const std::string& path, const FileReader& reader, const Rules& rules);

}  // namespace standoff::jokenpo
