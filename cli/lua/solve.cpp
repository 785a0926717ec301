#include "cli/tabular/solve.hpp"

#include "cli/arena_flags.hpp"
#include "cli/lua/commands.hpp"
#include "games/custom/lua/compile.hpp"
#include "games/registry.hpp"
#include "reports/tabular/solution_report.hpp"

namespace standoff::cli {
namespace {

ExitStatus solve_lua(const Arguments& arguments) {
  const std::string spec = arguments.all("GAME").front();
  Output output = open_solution_output(arguments);
  output.protect({split_game(spec).name});
  ProgressBar bar("Solving");
  arena::Host host = read_host(arguments, bar);
  host.monitor = bar.monitor().part(0, 0.8);
  const auto game = lua::compile(split_game(spec), host);
  const tabular::Solution solution = solve(
      game, read_solve_request(arguments, game->legend(), output, bar.monitor().part(0.4, 1)));
  bar.clear();
  return deliver_solution(output, solution, reports::report_solution(solution));
}

}  // namespace

Command lua_solve_command() {
  return tabular_solve_command({fields_parameter()}, {"solve oshi_zumo.lua:coins=20 -o table.csv"},
                               solve_lua);
}

}  // namespace standoff::cli
