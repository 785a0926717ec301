#include "cli/board/commands.hpp"
#include "cli/common_flags.hpp"
#include "cli/output.hpp"
#include "reports/board/odds_report.hpp"

namespace standoff::cli {
namespace {

ExitStatus run_odds(const Arguments& arguments) {
  // The odds draw nothing and take no time, but a bad value is an error.
  static_cast<void>(read_seed(arguments));
  static_cast<void>(read_threads(arguments));
  const auto policy = static_cast<board::JailPolicy>(
      arguments.choice("--jail", {board::kJailPolicyNames.begin(), board::kJailPolicyNames.end()}));
  const board::Rules rules = read_board_rules(arguments);
  Output output(arguments);
  output.protect(rules.files());
  output.deliver(reports::report_odds(rules, odds_of(rules.board, policy)));
  return ExitStatus::Done;
}

}  // namespace

Command board_odds_command() {
  return {"odds",
          "Give a board's landing chances, and the payback of its lots and houses",
          join({{{"GAME", "", "board, or board:file=mine.json", Parameter::Count::Required},
                 {"--jail", "short|long|long_reroll",
                  "short (pay at once; the default), long or long_reroll"}},
                Output::parameters(),
                run_parameters()}),
          {"odds board", "odds board:file=mine.json --jail long -o odds.csv"},
          run_odds};
}

}  // namespace standoff::cli
