// The commands as a user's Lua game answers them.
#pragma once

#include <vector>

#include "cli/arena_flags.hpp"
#include "cli/common_flags.hpp"
#include "cli/shown_game.hpp"
#include "cli/tabular/exploit.hpp"
#include "games/custom/lua/arena_game.hpp"

namespace standoff::cli {

reports::Document describe_lua_game(const lua::ArenaGame& game, const PlayedForShow& played);

Command lua_solve_command();
Command lua_export_command();
Command lua_play_command();
Command lua_report_command();

inline std::vector<Command> lua_commands() {
  std::vector commands{lua_solve_command(), lua_export_command(), lua_play_command(),
                       lua_report_command(),
                       tabular_exploit_command({"exploit soccer.lua uniform --seat 2"})};
  for (Command& command : commands)
    command.parameters = join({command.parameters, script_parameters()});
  return commands;
}

}  // namespace standoff::cli
