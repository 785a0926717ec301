#include "cli/arena_flags.hpp"
#include "cli/common_flags.hpp"
#include "cli/output.hpp"
#include "games/registry.hpp"
#include "reports/arena/tournament_report.hpp"

namespace standoff::cli {
namespace {

ExitStatus run_tournament(const Arguments& arguments) {
  const bool eliminates = arguments.choice("--schedule", {"elimination", "round-robin"}) == 0;
  Output output(arguments);
  ProgressBar bar("Playing");
  const arena::Host host = read_host(arguments, bar);
  arena::RunSettings settings = read_run_settings(arguments, host);
  settings.games =
      static_cast<std::uint64_t>(arguments.integer("--games", kGames).value_or(arena::kUsualGames));
  settings.repeats =
      static_cast<std::uint32_t>(arguments.integer("--repeat", kRepeats).value_or(1));
  const std::unique_ptr<arena::Game> game = open_game(arguments.all("GAME").front(), host);

  std::vector<std::string> specs =
      arguments.has("AGENT") ? arguments.all("AGENT") : game->facts().entrants;
  for (const std::string& spec : arguments.all("--add")) specs.push_back(spec);
  const std::vector<arena::Entrant> entrants = enter_all(*game, specs);
  output.protect(inputs_of(entrants, settings.journals));
  output.protect(game->facts().files);

  const arena::Tournament tournament = eliminates ? play_elimination(*game, entrants, settings)
                                                  : play_round_robin(*game, entrants, settings);
  bar.clear();
  output.deliver(reports::report_tournament({game->facts(), entrants, settings}, tournament));
  return ExitStatus::Done;
}

}  // namespace

Command tournament_command() {
  return {
      "tournament",
      "Rank agents by elimination or in a round robin",
      join({{game_parameter(),
             {"AGENT", "", "the entrants (default: the game's usual field)", Parameter::Count::Any},
             {"--add", "AGENT", "one more entrant; repeatable", Parameter::Count::Any},
             {"--schedule", "elimination|round-robin", "elimination (default) or round-robin"},
             {"--games", "N", "games for each pair in each round (default 100)"},
             {"--repeat", "N", "play so many tournaments, for each agent's chance of the title"}},
            host_parameters(),
            script_parameters(),
            journal_parameters(),
            Output::parameters(),
            run_parameters()}),
      {"tournament duel", "tournament duel --add 'mine=stdio:python3 bot.py' --repeat 20",
       "tournament duel nash cbeta studious fated --schedule round-robin"},
      resumable(run_tournament)};
}

}  // namespace standoff::cli
