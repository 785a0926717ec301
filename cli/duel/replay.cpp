#include "cli/arena_flags.hpp"
#include "cli/common_flags.hpp"
#include "cli/duel/commands.hpp"
#include "cli/output.hpp"
#include "games/common/input_error.hpp"
#include "games/registry.hpp"
#include "reports/duel/game_report.hpp"

namespace standoff::cli {
namespace {

duel::RecordedGame read_record(const Arguments& arguments, const Output& output) {
  const std::vector<std::string> words = arguments.all("FILE");
  if (words.size() == 2) return {.histories = {words[0], words[1]}};
  if (words.size() != 1) {
    throw InputError(
        "replay needs one file or two histories, as in 'standoff replay duel 001 000'");
  }
  output.protect({words.front()});
  return duel::read_recorded_game(words.front(), read_encoding(arguments));
}

ExitStatus run_replay(const Arguments& arguments) {
  Output output(arguments);
  ProgressBar bar("Solving");
  const std::string typed = arguments.all("GAME").front();
  duel::Rules rules = read_duel(typed);
  duel::RecordedGame record = read_record(arguments, output);
  if (record.spec && split_options(*record.spec).name != "duel") {
    throw InputError("this is a record of {}, not of the duel; name that game", *record.spec);
  }
  if (record.spec && split_options(typed).options.empty()) rules = read_duel(*record.spec);

  const duel::ArenaGame game(rules, read_host(arguments, bar));
  const duel::Replay replay = duel::replay(game, std::move(record));
  reports::Document document = reports::report_duel("replay", replay);
  const Player seat = read_seat(arguments);
  if (const std::optional<std::string> spec = arguments.text("--agent")) {
    const arena::Entrant entrant = game.enter(*spec);
    output.protect(entrant.files);
    add_second_guess(document, replay, entrant.label, seat, second_guess(replay, entrant, seat));
  }
  bar.clear();
  output.deliver(document);
  return ExitStatus::Done;
}

}  // namespace

Command duel_replay_command() {
  return {
      "replay",
      "Step through a recorded game",
      join({{game_parameter(),
             {"FILE", "", "a saved game or a file of two histories; or the histories themselves",
              Parameter::Count::Any},
             {"--agent", "AGENT", "show what this agent would have played"},
             seat_parameter()},
            Output::parameters(),
            run_parameters()}),
      {"replay duel game.json", "replay duel 00-1 0-00 --agent cbeta --seat 2"},
      run_replay};
}

}  // namespace standoff::cli
