#include "cli/shown_game.hpp"

#include "cli/arena_flags.hpp"
#include "cli/common_flags.hpp"
#include "games/common/input_error.hpp"
#include "reports/arena/parts.hpp"

namespace standoff::cli {

Command play_command(std::vector<std::string> examples, ExitStatus (*run)(const Arguments&)) {
  return {"play", "Show one game, move by move",
          join({{game_parameter(),
                 {"AGENT", "", "one agent for each seat; 'human' is you", Parameter::Count::Any},
                 {"--match", "M", "show a game from this match of 'eval' (default 1)"},
                 {"--game", "N", "show this game of the match (default 1)"},
                 {"--games", "N", "the length of that match in 'eval' (default 100)"},
                 {"--id", "N", "an agent's id; give one for each (default: 0, 1 and so on)",
                  Parameter::Count::Any}},
                host_parameters(),
                Output::parameters("also write a .html, .md or .csv file, or a .json, which "
                                   "'replay' reads in the duel and jokenpô"),
                run_parameters()}),
          std::move(examples), run};
}

arena::GameNumber read_game_number(const Arguments& arguments) {
  std::vector<int> ids;
  for (const std::string& id : arguments.all("--id"))
    ids.push_back(static_cast<int>(read_integer("--id", id, {0, 1'000'000})));
  if (!ids.empty() && ids.size() != arguments.all("AGENT").size())
    throw InputError("--id must be given once for each agent, or not at all");
  return {
      static_cast<std::uint32_t>(arguments.integer("--match", kRepeats).value_or(1) - 1),
      static_cast<std::uint64_t>(arguments.integer("--game", kGames).value_or(1) - 1),
      static_cast<std::uint64_t>(arguments.integer("--games", kGames).value_or(arena::kUsualGames)),
      ids};
}

std::vector<arena::Entrant> enter_players(const Arguments& arguments, const arena::Game& game,
                                          const Output& output) {
  const std::vector<std::string> specs = arguments.all("AGENT");
  if (specs.size() != game.facts().seats) {
    throw InputError("{} needs {} agents, not {}; name one for each seat, such as human and {}",
                     game.facts().spec, game.facts().seats, specs.size(),
                     game.facts().baselines.front());
  }
  std::vector<arena::Entrant> entrants = enter_all(game, specs);
  output.protect(inputs_of(entrants, game.facts().files));
  return entrants;
}

PlayedForShow play_for_show(const Arguments& arguments, const arena::Game& game,
                            const Output& output, const Monitor& monitor) {
  const arena::GameNumber number = read_game_number(arguments);
  PlayedForShow played{enter_players(arguments, game, output), {}};
  played.shown = show_game(game, played.entrants, read_seed(arguments), number, monitor);
  return played;
}

ExitStatus deliver_game(const Arguments& arguments, Output& output, const PlayedForShow& played,
                        reports::Document document) {
  document.data.emplace_back("seed", read_seed(arguments));
  reports::add_forfeits(document, played.entrants, played.shown.tallies);
  output.deliver(document);
  return ExitStatus::Done;
}

}  // namespace standoff::cli
