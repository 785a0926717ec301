#include "cli/common_flags.hpp"
#include "cli/output.hpp"
#include "games/common/input_error.hpp"
#include "games/common/text.hpp"
#include "games/registry.hpp"
#include "reports/list_report.hpp"

namespace standoff::cli {
namespace {

ExitStatus run_list(const Arguments& arguments) {
  const std::optional<std::string> game = arguments.text("GAME");
  Output output(arguments);
  if (!game) {
    output.deliver(reports::report_games(all_games()));
    return ExitStatus::Done;
  }
  // A kind of file can be asked for by its name, too.
  const auto named = std::ranges::find(all_games(), *game, &GameEntry::name);
  if (named == all_games().end() && game->find_first_of(".:/") == std::string::npos) {
    std::vector<std::string> names;
    for (const GameEntry& known : all_games()) names.push_back(known.name);
    throw InputError("unknown game '{}'; {}", *game, suggest(*game, names));
  }
  GameEntry entry =
      named != all_games().end() ? *named : find_game(*game, read_encoding(arguments));
  std::vector<OptionHelp> declared;
  if (named == all_games().end() && !entry.extensions.empty()) {
    output.protect({split_game(*game).name});
    if (entry.options_of != nullptr)
      entry.options = declared = entry.options_of(split_game(*game), read_encoding(arguments));
  }
  output.deliver(reports::report_game(entry));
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
