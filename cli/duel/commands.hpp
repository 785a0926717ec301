// The commands as the duel answers them.
#pragma once

#include <vector>

#include "cli/command.hpp"
#include "cli/shown_game.hpp"
#include "cli/tabular/exploit.hpp"
#include "games/duel/arena_game.hpp"
#include "games/duel/rules.hpp"

namespace standoff::cli {

inline duel::Rules read_duel(std::string_view spec) {
  return duel::Rules::read(split_options(spec).options);
}

reports::Document describe_duel(const duel::ArenaGame& game, const PlayedForShow& played);

Command duel_solve_command();
Command duel_export_command();
Command duel_play_command();
Command duel_report_command();
Command duel_replay_command();

inline std::vector<Command> duel_commands() {
  return {duel_solve_command(),
          duel_export_command(),
          duel_play_command(),
          duel_report_command(),
          duel_replay_command(),
          tabular_exploit_command({"exploit duel cbeta --save-response counter.csv",
                                   "exploit duel 'stdio:python3 bot.py' --fail-above 0.05"})};
}

}  // namespace standoff::cli
