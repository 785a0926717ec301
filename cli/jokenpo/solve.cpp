#include "cli/common_flags.hpp"
#include "cli/jokenpo/commands.hpp"
#include "cli/output.hpp"
#include "reports/jokenpo/game_reports.hpp"

namespace standoff::cli {
namespace {

ExitStatus run_solve(const Arguments& arguments) {
  // The answer is exact, so it meets any settings; but bad ones are an error, as in every game.
  static_cast<void>(read_settings(arguments, {}));
  const jokenpo::Solution solution =
      solve(read_jokenpo(arguments), arguments.text("--state").value_or(""));
  Output(arguments).deliver(reports::report_jokenpo_solution(solution, read_seat(arguments)));
  return ExitStatus::Done;
}

}  // namespace

Command jokenpo_solve_command() {
  return {"solve",
          "Find the equilibrium and the value, with proven bounds",
          join({{game_parameter(),
                 {"--state", "STATE", "the value from one round on, such as round=7"},
                 seat_parameter()},
                solver_parameters(),
                Output::parameters(),
                run_parameters()}),
          {"solve jokenpo"},
          run_solve};
}

}  // namespace standoff::cli
