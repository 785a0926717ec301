#include "cli/common_flags.hpp"
#include "cli/matrix/commands.hpp"
#include "cli/matrix/flags.hpp"
#include "reports/matrix/nfg.hpp"
#include "reports/matrix/reports.hpp"

namespace standoff::cli {
namespace {

enum class Holds : bool { Result, Game };

/// The files of -o that hold the game itself, or all the others.
Output output_for(const Arguments& arguments, Holds content) {
  Arguments::Values values{{"--json", arguments.all("--json")},
                           {"--decimal-comma", arguments.all("--decimal-comma")}};
  for (const std::string& path : arguments.all("--output")) {
    if (lower_case(path).ends_with(".nfg") == (content == Holds::Game)) {
      values["--output"].push_back(path);
    }
  }
  return Output(Arguments(std::move(values)), {".md", ".json", ".csv", ".nfg"});
}

ExitStatus solve_matrix(const Arguments& arguments) {
  Output output = output_for(arguments, Holds::Result);
  Output copies = output_for(arguments, Holds::Game);
  ProgressBar bar("Solving");
  const matrix_game::SolveRequest request{read_seat(arguments), arguments.has("--all"),
                                          read_matrix_settings(arguments, bar)};
  const matrix_game::MatrixGame game = read_matrix_game(arguments, output, bar);
  copies.protect({game.path});

  const matrix_game::Solution solution = solve(game, request);
  bar.clear();
  for (const AtomicFile& file : copies.files()) file.write(reports::render_nfg(game));
  for (AtomicFile& file : copies.files()) file.commit();
  output.deliver(reports::report_matrix_solution(game, solution));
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
                Output::parameters("also write a .md, .json or .csv file, or the game as .nfg"),
                run_parameters()}),
          {"solve payoffs.csv", "solve game.nfg --all --exact"},
          solve_matrix};
}

}  // namespace standoff::cli
