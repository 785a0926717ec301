#include "games/duel/solve.hpp"

#include "cli/common_flags.hpp"
#include "cli/duel/commands.hpp"
#include "cli/output.hpp"
#include "cli/progress_bar.hpp"
#include "games/duel/model.hpp"
#include "games/registry.hpp"
#include "reports/duel/cbeta_report.hpp"
#include "reports/tabular/solution_report.hpp"

namespace standoff::cli {
namespace {

/// A row of the table, with every digit.
constexpr double kBytesPerRow = 90;

ExitStatus run_solve(const Arguments& arguments) {
  const duel::Rules rules = read_duel(arguments.all("GAME").front());
  Output output(arguments);
  ProgressBar bar("Solving");
  tabular::SolveRequest request{
      .seat = read_seat(arguments),
      .settings = read_settings(arguments, bar.monitor()),
      .up_to = arguments.integer("--up-to", {0, duel::Rules::kNoCap}),
      .keep_table = output.writes(".csv") || arguments.has("--fit-cbeta")};
  if (const auto state = arguments.text("--state")) {
    request.focus = tabular::read_position("--state", *state, duel::legend_of(rules).fields);
  }
  if (arguments.has("--fit-cbeta")) duel::require_comparable_with_cbeta(rules, request.up_to);
  output.require_space_for_rows(duel::count_states(rules, request.up_to), kBytesPerRow);

  const tabular::Solution solution = duel::solve(rules, request);
  bar.clear();
  reports::Document document = reports::report_solution(solution);
  if (arguments.has("--fit-cbeta")) {
    reports::add_cbeta_comparison(document, duel::compare_with_cbeta(solution));
  }
  output.deliver(document);
  return solution.reached_tolerance() ? ExitStatus::Done : ExitStatus::CheckFailed;
}

}  // namespace

Command duel_solve_command() {
  return {
      "solve",
      "Find the equilibrium and the value, with proven bounds",
      join({{game_parameter(),
             {"--state", "STATE", "explain one state, such as turn=4,ammo=1,opponent_ammo=0"},
             {"--up-to", "N", "report states up to this ammo (default: all, or 10 if unlimited)"},
             {"--fit-cbeta", "", "compare the unlimited duel with the contest entry cβ"},
             seat_parameter()},
            solver_parameters(),
            Output::parameters(),
            run_parameters()}),
      {"solve duel", "solve duel --state turn=4,ammo=1,opponent_ammo=0",
       "solve duel:turns=unlimited --up-to 5 -o values.csv"},
      run_solve};
}

}  // namespace standoff::cli
