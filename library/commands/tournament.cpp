#include "games/arena/tournament.hpp"
#include "library/commands/definition.hpp"
#include "reports/arena/reports.hpp"

namespace standoff::commands {
namespace {

Result run_tournament(Job& job) {
  const Arguments& arguments = job.arguments;
  const auto schedule =
      job.choice("--schedule") == "elimination" ? arena::play_elimination : arena::play_round_robin;
  arena::RunSettings settings = job.run_settings();
  settings.games =
      static_cast<std::uint64_t>(arguments.integer("--games", kGames).value_or(arena::kUsualGames));
  settings.repeats =
      static_cast<std::uint32_t>(arguments.integer("--repeat", kRepeats).value_or(1));
  const std::unique_ptr<Analyses> analyses =
      open_game(job.arguments.all("GAME").front(), job, "Playing");
  const arena::Game& game = analyses->game();
  std::vector<std::string> specs =
      arguments.has("AGENT") ? arguments.all("AGENT") : game.facts().entrants;
  for (const std::string& spec : arguments.all("--add")) specs.push_back(spec);
  const std::vector<arena::Entrant> entrants = enter_all(game, specs);
  return {reports::report_tournament({game.facts(), entrants, settings},
                                     schedule(game, entrants, settings))};
}

}  // namespace

Definition define_tournament() {
  return {
      .command =
          {"tournament",
           "Rank agents by elimination or in a round robin",
           {game_parameter(),
            {"AGENT", "", "the entrants (default: the game's usual field)", Parameter::Count::Any},
            {"--add", "AGENT", "one more entrant; repeatable", Parameter::Count::Any},
            {"--schedule", "elimination|round-robin", "elimination (default) or round-robin"},
            {"--games", "N", "games for each pair in each round (default 100)"},
            {"--repeat", "N", "play so many tournaments, for each agent's chance of the title"}},
           {"tournament duel", "tournament duel --add 'mine=stdio:python3 bot.py' --repeat 20",
            "tournament duel nash cbeta studious fated --schedule round-robin"}},
      .shared = join({host_parameters(), script_parameters(), journal_parameters(),
                      output_parameters(), run_parameters()}),
      .run = run_tournament,
      .is_by_family = false};
}

}  // namespace standoff::commands
