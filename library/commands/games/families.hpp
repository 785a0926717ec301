// The flags that several families of games add to the commands.
#pragma once

#include "games/common/text.hpp"
#include "library/commands/analyses.hpp"
#include "library/commands/games/registry.hpp"

namespace standoff::commands {

inline Parameter black_box_parameter() {
  return {"--black-box", "", "judge from play alone, even where an exact figure is possible"};
}

inline Parameter jsonl_form_parameter() {
  return {"--as", "table|jsonl", "table (default), or a complete bot: jsonl (.py, .js)"};
}

inline Parameters limited_export_parameters() {
  return join({{{"--max-exploitability", "X",
                 "shrink the table this far (default 0.001, scaled to the payoffs)"},
                {"--against", "AGENT",
                 "win most against this agent within that limit; repeat it to aim at the average "
                 "of several",
                 Parameter::Count::Any}},
               solver_parameters()});
}

/// For games whose values are proven to a tolerance.
inline Usage balance_usage(std::string example) {
  return {.command = "balance",
          .examples = {std::move(example)},
          .flags = {solver_parameters().front()}};
}

/// For `solve`, where -o can also write the game in these formats of Gambit's.
inline Usage solve_with_gambit(std::vector<std::string> formats, std::vector<std::string> examples,
                               const Parameters& flags) {
  const std::string help =
      "also write a .html, .md, .json or .csv file, the first chart as .svg, or the game as " +
      list_words(formats, "or") + "; repeatable";
  return {.command = "solve",
          .examples = std::move(examples),
          .flags = join({flags, solver_parameters(), output_parameters(help)}),
          .formats = std::move(formats)};
}

}  // namespace standoff::commands
