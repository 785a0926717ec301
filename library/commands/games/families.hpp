// The families of games that standoff comes with.
#pragma once

#include "library/commands/analyses.hpp"

namespace standoff::commands {

Family duel_family();
Family jokenpo_family();
Family board_family();
Family lua_family();
Family matrix_family();

// Flags that several families add.

inline Parameter black_box_parameter() {
  return {"--black-box", "", "judge from play alone, even where an exact figure is possible"};
}

inline Parameter jsonl_form_parameter() {
  return {"--as", "table|jsonl", "table (default), or a complete bot: jsonl (.py, .js)"};
}

inline Parameters limited_export_parameters() {
  return join({{{"--max-exploitability", "X",
                 "shrink the table this far (default 0.001, scaled to the payoffs)"},
                {"--against", "AGENT", "win most against this agent, within that limit"}},
               solver_parameters()});
}

/// For `solve`, where -o can also write a matrix game.
inline Usage solve_with_nfg(std::vector<std::string> examples, const Parameters& flags) {
  return {
      .command = "solve",
      .examples = std::move(examples),
      .flags = join({flags, solver_parameters(),
                     output_parameters("also write a .html, .md, .json or .csv file, the first "
                                       "chart as .svg, or the matrix game as .nfg; repeatable")}),
      .formats = {".nfg"}};
}

}  // namespace standoff::commands
