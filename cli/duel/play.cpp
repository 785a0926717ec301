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
  reports::Document document = describe_duel(game, played);
  bar.clear();
  return deliver_game(arguments, output, played, std::move(document));
}

}  // namespace

reports::Document describe_duel(const duel::ArenaGame& game, const PlayedForShow& played) {
  const arena::Histories& histories = played.shown.histories;
  return reports::report_duel(
      "play", duel::replay(game, {.players = {played.label_in(0), played.label_in(1)},
                                  .histories = {histories[0], histories[1]}}));
}

Command duel_play_command() {
  return play_command({"play duel human cbeta", "play duel nash monte --seed 7 -o game.json"},
                      run_play);
}

}  // namespace standoff::cli
