#include "cli/arena_flags.hpp"
#include "cli/lua/commands.hpp"
#include "cli/shown_game.hpp"
#include "games/registry.hpp"
#include "reports/lua/game_report.hpp"

namespace standoff::cli {
namespace {

ExitStatus play_lua(const Arguments& arguments) {
  Output output(arguments);
  ProgressBar bar("Playing");
  const arena::Host host = read_host(arguments, bar);
  const std::string spec = arguments.all("GAME").front();
  const lua::ArenaGame game(split_game(spec), host);
  const PlayedForShow played = play_for_show(arguments, game, output, host.monitor);
  const std::vector<lua::JudgedTurn> turns = judge_game(game, played.shown.histories);
  bar.clear();
  return deliver_game(
      arguments, output, played,
      reports::report_lua_game(game.model(), {played.label_in(0), played.label_in(1)}, turns,
                               played.shown.tallies.front().payoffs.sum));
}

}  // namespace

Command lua_play_command() {
  return play_command("also write a .md, .json or .csv file", {"play goofspiel.lua human nash"},
                      play_lua);
}

}  // namespace standoff::cli
