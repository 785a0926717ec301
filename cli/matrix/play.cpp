#include "cli/matrix/commands.hpp"
#include "cli/matrix/flags.hpp"
#include "cli/shown_game.hpp"
#include "reports/matrix/reports.hpp"

namespace standoff::cli {
namespace {

ExitStatus play_matrix(const Arguments& arguments) {
  Output output(arguments);
  ProgressBar bar("Playing");
  const matrix_game::ArenaGame arena = open_matrix_arena(arguments, output, bar);
  const PlayedForShow played = play_for_show(arguments, arena, output, bar.monitor());
  bar.clear();
  return deliver_game(arguments, output, played,
                      reports::report_matrix_play(arena.game(), played.entrants, played.shown));
}

}  // namespace

Command matrix_play_command() {
  return play_command({"play payoffs.csv human nash"}, play_matrix);
}

}  // namespace standoff::cli
