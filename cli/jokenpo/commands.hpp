// The commands as jokenpô answers them.
#pragma once

#include <vector>

#include "cli/command.hpp"
#include "games/jokenpo/rules.hpp"

namespace standoff::cli {

inline jokenpo::Rules read_jokenpo(const Arguments& arguments) {
  return jokenpo::Rules::read(split_options(arguments.all("GAME").front()).options);
}

Command jokenpo_solve_command();
Command jokenpo_export_command();
Command jokenpo_exploit_command();
Command jokenpo_play_command();
Command jokenpo_report_command();
Command jokenpo_replay_command();

inline std::vector<Command> jokenpo_commands() {
  return {jokenpo_solve_command(), jokenpo_export_command(), jokenpo_exploit_command(),
          jokenpo_play_command(),  jokenpo_report_command(), jokenpo_replay_command()};
}

}  // namespace standoff::cli
