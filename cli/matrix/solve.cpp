#include "cli/common_flags.hpp"
#include "cli/matrix/commands.hpp"
#include "cli/matrix/flags.hpp"
#include "reports/matrix/nfg.hpp"
#include "reports/matrix/reports.hpp"

namespace standoff::cli {
namespace {

ExitStatus solve_matrix(const Arguments& arguments) {
  Output output(arguments, {".json", ".csv", ".nfg"});
  ProgressBar bar("Solving");
  const matrix_game::SolveRequest request{read_seat(arguments), arguments.has("--all"),
                                          read_matrix_settings(arguments, bar)};
  const matrix_game::MatrixGame game = read_matrix_game(arguments, output, bar);

  const matrix_game::Solution solution = solve(game, request);
  bar.clear();
  output.deliver(reports::report_matrix_solution(game, solution),
                 [&] { return reports::render_nfg(game); });
  return solution.reached_tolerance() ? ExitStatus::Done : ExitStatus::CheckFailed;
}

}  // namespace

Command matrix_solve_command() {
  return {"solve",
          "Find the equilibrium and the value, with proven bounds",
          join({{game_parameter(),
                 {"--exact", "", "solve in rationals, and write numbers such as 2/7"},
                 {"--all", "", "list every extreme equilibrium"},
                 seat_parameter()},
                solver_parameters(),
                Output::parameters(std::string(kSolutionFileHelp)),
                run_parameters()}),
          {"solve payoffs.csv", "solve game.nfg --all --exact"},
          solve_matrix};
}

}  // namespace standoff::cli
