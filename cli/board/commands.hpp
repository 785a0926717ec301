// The commands as the board answers them, and `auction`.
#pragma once

#include <vector>

#include "cli/common_flags.hpp"
#include "games/board/rules.hpp"

namespace standoff::cli {

inline board::Rules read_board_rules(const Arguments& arguments) {
  return board::Rules::read(split_options(arguments.all("GAME").front()).options,
                            read_encoding(arguments));
}

Command board_solve_command();
Command board_export_command();
Command board_exploit_command();
Command board_play_command();
Command board_report_command();
Command board_odds_command();

inline std::vector<Command> board_commands() {
  return {board_solve_command(), board_export_command(), board_exploit_command(),
          board_play_command(),  board_report_command(), board_odds_command()};
}

Command auction_command();

}  // namespace standoff::cli
