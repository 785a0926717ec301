#include "cli/arena_flags.hpp"
#include "cli/common_flags.hpp"
#include "cli/matrix/commands.hpp"
#include "cli/matrix/flags.hpp"
#include "games/common/input_error.hpp"
#include "reports/matrix/reports.hpp"

namespace standoff::cli {
namespace {

ExitStatus play_matrix(const Arguments& arguments) {
  Output output(arguments);
  ProgressBar bar("Playing");
  const matrix_game::ArenaGame arena = open_matrix_arena(arguments, output, bar);
  const std::vector<std::string> specs = arguments.all("AGENT");
  if (specs.size() != 2) {
    throw InputError("{0} needs 2 agents, not {1}, as in 'standoff play {0} human nash'",
                     arena.facts().spec, specs.size());
  }
  const std::vector<arena::Entrant> entrants = enter_all(arena, specs);
  output.protect(inputs_of(entrants));

  const std::int64_t match = arguments.integer("--match", kRepeats).value_or(1);
  const std::int64_t game = arguments.integer("--game", kGames).value_or(1);
  const arena::ShownGame shown = show_game(
      arena, entrants, read_seed(arguments),
      {static_cast<std::uint32_t>(match - 1), static_cast<std::uint64_t>(game - 1)}, bar.monitor());
  bar.clear();
  reports::Document document = reports::report_matrix_play(arena.game(), entrants, shown);
  document.data.emplace_back("seed", read_seed(arguments));
  output.deliver(document);
  return ExitStatus::Done;
}

}  // namespace

Command matrix_play_command() {
  return {"play",
          "Show one game, move by move",
          join({{game_parameter(),
                 {"AGENT", "", "one agent for each seat; 'human' is you", Parameter::Count::Any},
                 {"--match", "M", "show a game from this match of 'eval' (default 1)"},
                 {"--game", "N", "show this game of the match (default 1)"}},
                host_parameters(),
                Output::parameters(),
                run_parameters()}),
          {"play payoffs.csv human nash"},
          play_matrix};
}

}  // namespace standoff::cli
