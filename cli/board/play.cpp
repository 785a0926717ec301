#include "cli/arena_flags.hpp"
#include "cli/board/commands.hpp"
#include "cli/common_flags.hpp"
#include "cli/output.hpp"
#include "cli/shown_game.hpp"
#include "cli/side_file.hpp"
#include "games/board/files/position_file.hpp"
#include "games/common/input_error.hpp"
#include "reports/board/play_report.hpp"

namespace standoff::cli {
namespace {

/// Without `players`, the agents say how many there are.
board::Rules rules_for_agents(const Arguments& arguments) {
  board::Rules rules = read_board_rules(arguments);
  const std::size_t agents = arguments.all("AGENT").size();
  if (rules.players || agents == rules.seats()) return rules;
  if (agents < 2 || agents > board::kMostPlayers) {
    throw InputError(
        "{} needs 2 to 6 agents, not {}, as in 'standoff play board human mixed mixed mixed'",
        rules.spec(), agents);
  }
  rules.players = agents;
  return rules;
}

board::RecordRequest read_record_request(const Arguments& arguments, const board::Rules& rules) {
  if (arguments.has("--at-round") && !arguments.has("--save-position")) {
    throw InputError("--at-round belongs to --save-position FILE; add that");
  }
  return {read_seed(arguments), read_game_number(arguments),
          arguments.integer("--at-round", {1, rules.rounds})};
}

ExitStatus run_board_play(const Arguments& arguments) {
  Output output(arguments);
  ProgressBar bar("Playing");
  const arena::Host host = read_host(arguments, bar);
  const board::ArenaGame game(rules_for_agents(arguments), host);
  const board::RecordRequest request = read_record_request(arguments, game.rules());
  const std::vector<arena::Entrant> entrants = enter_players(arguments, game, output);
  std::optional<AtomicFile> position_file;
  open_side_file(arguments, "--save-position", inputs_of(entrants, game.facts().files), output,
                 position_file);

  const board::GameRecord record = record_game(game, entrants, request, host.monitor);
  bar.clear();
  reports::Document document =
      reports::report_board_game(game.rules(), entrants, request.seed, record);
  if (position_file) {
    if (!record.kept) {
      throw InputError("--at-round: the game ended in round {}; name that or an earlier one",
                       record.turns.back().round);
    }
    position_file->write(board::position_file(game.rules(), *record.kept, record.styles));
    position_file->commit();
    reports::add_saved_position(document, game.rules(), *record.kept, position_file->path());
  }
  output.deliver(document);
  return ExitStatus::Done;
}

}  // namespace

Command board_play_command() {
  Command command =
      play_command({"play board human mixed mixed mixed",
                    "play board mixed mixed mixed mixed --save-position round8.json --at-round 8"},
                   run_board_play);
  command.parameters.insert(
      command.parameters.end(),
      {{"--save-position", "FILE", "save a position as JSON, for 'auction --position'"},
       {"--at-round", "N",
        "the one at the start of round N (default: the last with a lot unsold)"}});
  return command;
}

}  // namespace standoff::cli
