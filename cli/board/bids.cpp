// `solve board` and `export board`, which find the same table.
#include "cli/board/commands.hpp"
#include "cli/common_flags.hpp"
#include "cli/export_output.hpp"
#include "cli/output.hpp"
#include "cli/progress_bar.hpp"
#include "games/board/bots/agents.hpp"
#include "games/common/input_error.hpp"
#include "reports/board/bid_code.hpp"
#include "reports/board/bids_report.hpp"

namespace standoff::cli {
namespace {

std::vector<Parameter> bid_parameters() {
  return {
      game_parameter(),
      {"--against", "AGENT", "the bot that the table is for and against (default hard-monopolist)"},
      {"--games", "N", "games to estimate the table from (default 1000000)"},
      seat_parameter()};
}

board::BidSolution find_bids(const Arguments& arguments, const board::Rules& rules,
                             const Output& output) {
  static_cast<void>(read_seat(arguments));  // Seats rotate, but a bad one is an error.
  const arena::Entrant bot = board::enter_playout_bot(
      arguments.text("--against").value_or(std::string(board::kUsualBot)), rules);
  output.protect(rules.files());
  output.protect(bot.files);
  const auto games = arguments.integer("--games", {1, board::kMostGames});
  ProgressBar bar("Playing out sales");
  return solve_bids(rules, bot,
                    {static_cast<std::uint64_t>(games.value_or(board::kUsualSolveGames)),
                     read_seed(arguments), read_threads(arguments), bar.monitor()});
}

ExitStatus run_board_solve(const Arguments& arguments) {
  const board::Rules rules = read_board_rules(arguments);
  Output output(arguments);
  output.deliver(reports::report_bids(rules, find_bids(arguments, rules, output)));
  return ExitStatus::Done;
}

ExitStatus run_board_export(const Arguments& arguments) {
  const board::Rules rules = read_board_rules(arguments);
  Output output(arguments, table_extensions());
  require_export_file(output);
  const board::BidSolution solution = find_bids(arguments, rules, output);
  output.deliver_export(
      [&](const AtomicFile& file) {
        return reports::render_bid_table(rules, solution, file.extension(), output.decimal_mark());
      },
      [&](auto written) { return reports::report_bid_export(rules, solution, written); });
  return ExitStatus::Done;
}

}  // namespace

Command board_solve_command() {
  return {"solve",
          "Find what each lot is worth at auction",
          join({bid_parameters(), Output::parameters(), run_parameters()}),
          {"solve board", "solve board:players=3 -o bids.csv"},
          run_board_solve};
}

Command board_export_command() {
  return {"export",
          "Write the bid table and the landing odds for a bot",
          join({bid_parameters(), export_output_parameters(), run_parameters()}),
          {"export board -o bids.json -o bids.ts"},
          run_board_export};
}

}  // namespace standoff::cli
