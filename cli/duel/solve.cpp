#include "games/duel/solve.hpp"

#include "cli/duel/commands.hpp"
#include "cli/output.hpp"
#include "cli/progress_bar.hpp"
#include "cli/tabular/solve.hpp"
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
  Output output = open_solution_output(arguments);
  ProgressBar bar("Solving");

  tabular::SolveRequest request =
      read_solve_request(arguments, duel::legend_of(rules), output, bar.monitor());
  request.up_to = arguments.integer("--up-to", {0, duel::Rules::kNoCap});
  request.keep_table |= arguments.has("--fit-cbeta");
  if (arguments.has("--fit-cbeta")) duel::require_comparable_with_cbeta(rules, request.up_to);
  output.require_space_for_rows(duel::count_states(rules, request.up_to), kBytesPerRow);

  const tabular::Solution solution = duel::solve(rules, request);
  bar.clear();
  reports::Document document = reports::report_solution(solution);
  if (arguments.has("--fit-cbeta")) {
    reports::add_cbeta_comparison(document, duel::compare_with_cbeta(solution));
  }
  return deliver_solution(output, solution, document);
}

}  // namespace

Command duel_solve_command() {
  return tabular_solve_command(
      {{"--up-to", "N", "report states up to this ammo (default: all, or 10 if unlimited)"},
       {"--fit-cbeta", "", "compare the unlimited duel with the contest entry cβ"}},
      {"solve duel", "solve duel --state turn=4,ammo=1,opponent_ammo=0",
       "solve duel:turns=unlimited --up-to 5 -o values.csv"},
      run_solve);
}

}  // namespace standoff::cli
