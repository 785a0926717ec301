#include "games/common/input_error.hpp"
#include "library/commands/definition.hpp"
#include "reports/arena/parts.hpp"

namespace standoff::commands {
namespace {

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

Result run_play(Job& job) {
  const arena::GameNumber number = read_game_number(job.arguments);
  const std::vector<std::string> specs = job.arguments.all("AGENT");
  const std::unique_ptr<Analyses> analyses =
      open_game(job.arguments.all("GAME").front(), job, "Playing");
  analyses->expect_players(specs.size());
  const arena::Game& game = analyses->game();
  if (specs.size() != game.facts().seats) {
    throw InputError("{} needs {} agents, not {}; name one for each seat, such as human and {}",
                     game.facts().spec, game.facts().seats, specs.size(),
                     game.facts().baselines.front());
  }
  return {play_and_describe(*analyses, enter_all(game, specs), number, job.context).document};
}

}  // namespace

Played play_and_describe(Analyses& analyses, std::span<const arena::Entrant> entrants,
                         const arena::GameNumber& number, const Context& context) {
  Played played = analyses.play(entrants, number, context);
  played.document.data.emplace_back("seed", context.seed);
  reports::add_forfeits(played.document, entrants, played.tallies);
  return played;
}

Definition define_play() {
  return {
      .command = {"play",
                  "Show one game, move by move",
                  {game_parameter(),
                   {"AGENT", "", "one agent for each seat; 'human' is you", Parameter::Count::Any},
                   {"--match", "M", "show a game from this match of 'eval' (default 1)"},
                   {"--game", "N", "show this game of the match (default 1)"},
                   {"--games", "N", "the length of that match in 'eval' (default 100)"},
                   {"--id", "N", "an agent's id; give one for each (default: 0, 1 and so on)",
                    Parameter::Count::Any}},
                  {}},
      .shared = join({host_parameters(),
                      output_parameters(
                          "also write a .html, .md or .csv file, or a .json, which 'replay' reads"),
                      run_parameters()}),
      .run = run_play};
}

}  // namespace standoff::commands
