#include "cli/tabular/solve.hpp"

#include "cli/common_flags.hpp"
#include "reports/tabular/solution_report.hpp"

namespace standoff::cli {

Command tabular_solve_command(std::vector<Parameter> own_flags, std::vector<std::string> examples,
                              ExitStatus (*run)(const Arguments&)) {
  return {"solve", "Find the equilibrium and the value, with proven bounds",
          join({{game_parameter(),
                 {"--state", "STATE", "explain one state, such as turn=4,ammo=1,opponent_ammo=0"},
                 seat_parameter()},
                std::move(own_flags),
                solver_parameters(),
                Output::parameters(std::string(kSolutionFileHelp)),
                run_parameters()}),
          std::move(examples), run};
}

Parameter fields_parameter() {
  return {"--fields", "X,Y", "the one or two fields of the state that charts run over"};
}

Output open_solution_output(const Arguments& arguments) {
  return Output(arguments, {".json", ".csv", ".nfg"});
}

tabular::SolveRequest read_solve_request(const Arguments& arguments, const tabular::Legend& legend,
                                         const Output& output, const Monitor& monitor) {
  tabular::SolveRequest request{.seat = read_seat(arguments),
                                .settings = read_settings(arguments, monitor),
                                .keep_table = output.writes(".csv"),
                                .keep_atlas = output.writes_a_page()};
  if (const auto fields = arguments.text("--fields"))
    request.atlas_fields = tabular::read_fields("--fields", *fields, legend);
  if (const auto state = arguments.text("--state")) {
    request.focus = tabular::read_position("--state", *state, legend);
  }
  return request;
}

ExitStatus deliver_solution(Output& output, const tabular::Solution& solution,
                            const reports::Document& document) {
  output.deliver(document, [&] { return reports::stage_game_as_nfg(solution); });
  return solution.reached_tolerance() ? ExitStatus::Done : ExitStatus::CheckFailed;
}

}  // namespace standoff::cli
