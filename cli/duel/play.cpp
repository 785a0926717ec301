#include "cli/arena_flags.hpp"
#include "cli/common_flags.hpp"
#include "cli/duel/commands.hpp"
#include "cli/output.hpp"
#include "games/arena/evaluation.hpp"
#include "games/common/input_error.hpp"
#include "games/registry.hpp"
#include "reports/arena/parts.hpp"
#include "reports/duel/game_report.hpp"

namespace standoff::cli {
namespace {

ExitStatus run_play(const Arguments& arguments) {
  Output output(arguments);
  ProgressBar bar("Playing");
  const arena::Host host = read_host(arguments, bar);
  const duel::ArenaGame game(read_duel(arguments.all("GAME").front()), host);
  const std::vector<std::string> specs = arguments.all("AGENT");
  if (specs.size() != game.facts().seats) {
    throw InputError("{} needs {} agents, not {}, as in 'standoff play duel human cbeta'",
                     game.facts().spec, game.facts().seats, specs.size());
  }
  const arena::GameNumber number{
      static_cast<std::uint32_t>(arguments.integer("--match", kRepeats).value_or(1) - 1),
      static_cast<std::uint64_t>(arguments.integer("--game", kGames).value_or(1) - 1)};
  const std::vector<arena::Entrant> entrants = enter_all(game, specs);
  output.protect(inputs_of(entrants));

  const arena::ShownGame shown =
      show_game(game, entrants, read_seed(arguments), number, host.monitor);
  const duel::Replay replay = duel::replay(
      game, {.players = {entrants[shown.seated[0]].label, entrants[shown.seated[1]].label},
             .histories = {shown.histories[0], shown.histories[1]}});
  bar.clear();
  reports::Document document = reports::report_duel("play", replay);
  document.data.emplace_back("seed", read_seed(arguments));
  reports::add_forfeits(document, entrants, shown.tallies);
  output.deliver(document);
  return ExitStatus::Done;
}

}  // namespace

Command duel_play_command() {
  return {"play",
          "Show one game, move by move",
          join({{game_parameter(),
                 {"AGENT", "", "one agent for each seat; 'human' is you", Parameter::Count::Any},
                 {"--match", "M", "show a game from this match of 'eval' (default 1)"},
                 {"--game", "N", "show this game of the match (default 1)"}},
                host_parameters(),
                Output::parameters("also write a .md or .csv file, or a .json for 'replay'"),
                run_parameters()}),
          {"play duel human cbeta", "play duel nash monte --seed 7 -o game.json"},
          run_play};
}

}  // namespace standoff::cli
