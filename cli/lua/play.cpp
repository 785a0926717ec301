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
  reports::Document document = describe_lua_game(game, played);
  bar.clear();
  return deliver_game(arguments, output, played, std::move(document));
}

}  // namespace

reports::Document describe_lua_game(const lua::ArenaGame& game, const PlayedForShow& played) {
  const arena::ShownGame& shown = played.shown;
  const arena::Tally& first = shown.tallies[shown.seated[0]];
  return reports::report_lua_game(
      game.model(), {played.label_in(0), played.label_in(1)}, judge_game(game, shown.histories),
      first.payoffs.sum,
      tabular::result_of(static_cast<double>(first.wins) - static_cast<double>(first.losses)));
}

Command lua_play_command() {
  return play_command({"play goofspiel.lua human nash"}, play_lua);
}

}  // namespace standoff::cli
