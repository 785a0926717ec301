// The list of commands, and of the games that have their own versions of them.
#include <algorithm>
#include <array>

#include "cli/board/commands.hpp"
#include "cli/by_game.hpp"
#include "cli/duel/commands.hpp"
#include "cli/jokenpo/commands.hpp"
#include "cli/lua/commands.hpp"
#include "cli/matrix/commands.hpp"
#include "cli/report/reporters.hpp"

namespace standoff::cli {

std::vector<Command> all_commands() {
  const std::vector<GameCommands> games{
      {"duel", duel_commands()}, {"jokenpo", jokenpo_commands()}, {"board", board_commands()},
      {"lua", lua_commands()},   {"matrix", matrix_commands()},
  };
  const std::vector<Command> others{eval_command(), tournament_command(), list_command(),
                                    auction_command()};

  std::vector<Command> commands;
  for (const std::string_view name : {"solve", "export", "exploit", "eval", "play", "tournament",
                                      "replay", "odds", "auction", "report", "list"}) {
    if (const auto found = std::ranges::find(others, name, &Command::name); found != others.end()) {
      commands.push_back(*found);
    } else if (std::optional<Command> command = by_game(name, games)) {
      commands.push_back(name == "report" ? with_all_games_report(*command) : *command);
    }
  }
  return commands;
}

}  // namespace standoff::cli
