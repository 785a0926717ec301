#include "cli/common_flags.hpp"
#include "cli/jokenpo/commands.hpp"
#include "cli/output.hpp"
#include "games/common/input_error.hpp"
#include "reports/jokenpo/game_reports.hpp"

namespace standoff::cli {
namespace {

ExitStatus run_replay(const Arguments& arguments) {
  Output output(arguments);
  jokenpo::Rules rules = read_jokenpo(arguments);
  const std::vector<std::string> files = arguments.all("FILE");
  if (files.size() != 1) {
    throw InputError("replay needs one file, as in 'standoff replay jokenpo people.csv'");
  }
  const std::string agent = arguments.text("--agent").value_or("ensemble");
  const std::optional<jokenpo::EnsembleSetup> setup =
      jokenpo::ensemble_named(agent, read_encoding(arguments));
  if (!setup) {
    throw InputError("--agent '{}' makes no predictions; use ensemble, with any options", agent);
  }
  output.protect(setup->files);
  output.protect({files.front()});

  jokenpo::Record record = jokenpo::read_record(files.front(), read_encoding(arguments),
                                                arguments.text("--columns").value_or(""));
  if (split_options(arguments.all("GAME").front()).options.empty()) {
    rules = record.rules.value_or(rules);
  }
  if (const std::optional<std::string> name = arguments.text("--game"))
    keep_only_game(record, *name);
  if (read_seat(arguments) == Player::Second) swap_sides(record);
  if (arguments.has("--opponent")) {
    record.follows_opponent = false;
    if (arguments.choice("--opponent", {"drawn", "recorded"}) == 1) follow_opponent(record);
  }
  const std::uint64_t seed = read_seed(arguments);
  const jokenpo::Replay result = replay(record, setup->target(jokenpo::day_of(seed)), rules, seed);
  output.deliver(report_jokenpo_replay(
      result, rules, agent,
      record.games.size() == 1 ? reports::RoundsShown::All : reports::RoundsShown::First));
  return ExitStatus::Done;
}

}  // namespace

Command jokenpo_replay_command() {
  return {
      "replay",
      "Step through a recorded game",
      join({{game_parameter(),
             {"FILE", "", "a trace, a CSV file of moves, a saved game or the page's saved state",
              Parameter::Count::Any},
             {"--agent", "AGENT", "the ensemble that predicts, with its options"},
             {"--columns", "FIELD=HEADING,...",
              "which of a sheet's columns hold what, as in player_move=Me,game=Day"},
             {"--game", "NAME", "replay only this game of the file"},
             {"--opponent", "drawn|recorded",
              "the ensemble's moves (default: recorded if the file has ai_move)"},
             {"--seat", "1|2", "predict the player's moves (1, the default) or the opponent's"}},
            Output::parameters(),
            run_parameters()}),
      {"replay jokenpo people.csv", "replay jokenpo trace.jsonl --agent ensemble:preset=deployed"},
      run_replay};
}

}  // namespace standoff::cli
