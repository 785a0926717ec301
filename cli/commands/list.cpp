#include "cli/common_flags.hpp"
#include "cli/output.hpp"
#include "games/registry.hpp"
#include "reports/list_report.hpp"

namespace standoff::cli {
namespace {

ExitStatus run_list(const Arguments& arguments) {
  const std::optional<std::string> game = arguments.text("GAME");
  Output(arguments).deliver(game ? reports::report_game(find_game(*game))
                                 : reports::report_games(all_games()));
  return ExitStatus::Done;
}

}  // namespace

Command list_command() {
  return {"list",
          "Show the games, or one game's options and agents",
          join({{{"GAME", "", "the game to describe"}}, Output::parameters(), run_parameters()}),
          {"list", "list duel"},
          run_list};
}

}  // namespace standoff::cli
