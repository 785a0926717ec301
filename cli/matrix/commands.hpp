// The commands as games in .nfg and .csv files answer them.
#pragma once

#include <vector>

#include "cli/command.hpp"

namespace standoff::cli {

Command matrix_solve_command();
Command matrix_export_command();
Command matrix_exploit_command();
Command matrix_play_command();
Command matrix_report_command();

inline std::vector<Command> matrix_commands() {
  return {matrix_solve_command(), matrix_export_command(), matrix_exploit_command(),
          matrix_play_command(), matrix_report_command()};
}

}  // namespace standoff::cli
