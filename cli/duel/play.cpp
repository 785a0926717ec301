#include "cli/arena_flags.hpp"
#include "cli/duel/commands.hpp"
#include "cli/shown_game.hpp"
#include "reports/duel/game_report.hpp"

namespace standoff::cli {
namespace {

ExitStatus run_play(const Arguments& arguments) {
  Output output(arguments);
  ProgressBar bar("Playing");
  const arena::Host host = read_host(arguments, bar);
  const duel::ArenaGame game(read_duel(arguments.all("GAME").front()), host);
  const PlayedForShow played = play_for_show(arguments, game, output, host.monitor);
  const arena::Histories& histories = played.shown.histories;
  const duel::Replay replay =
      duel::replay(game, {.players = {played.label_in(0), played.label_in(1)},
                          .histories = {histories[0], histories[1]}});
  bar.clear();
  return deliver_game(arguments, output, played, reports::report_duel("play", replay));
}

}  // namespace

Command duel_play_command() {
  return play_command("also write a .md or .csv file, or a .json for 'replay'",
                      {"play duel human cbeta", "play duel nash monte --seed 7 -o game.json"},
                      run_play);
}

}  // namespace standoff::cli
