#include "cli/tabular/report.hpp"

#include "cli/lua/commands.hpp"
#include "cli/tabular/solve.hpp"
#include "games/custom/lua/replay.hpp"
#include "games/registry.hpp"
#include "reports/lua/game_report.hpp"
#include "reports/tabular/solution_report.hpp"

namespace standoff::cli {
namespace {

void report_lua(const ReportJob& job) {
  job.output.protect({split_game(job.spec).name});
  const lua::ArenaGame game(split_game(job.spec), job.quiet_host());
  if (job.wants_scorecard()) {
    const auto exploit = [&](const arena::Entrant& agent, const Monitor& monitor) {
      return exploit_for_scorecard(job, game, agent, monitor);
    };
    const auto replay = [&](std::span<const arena::Entrant> entrants, arena::GameNumber number,
                            const Monitor& monitor) {
      const arena::ShownGame shown = show_game(game, entrants, job.seed(), number, monitor);
      return replayed(
          reports::report_lua_game(
              game.model(), {entrants[shown.seated[0]].label, entrants[shown.seated[1]].label},
              judge_game(game, shown.histories), shown.tallies[shown.seated[0]].payoffs.sum),
          shown.tallies);
    };
    return report_scorecard(job, game, {exploit, replay});
  }
  const tabular::Solution solution =
      solve(game.shared_model(),
            read_solve_request(job.arguments, game.model().legend(), job.output, job.host.monitor));
  job.finish(reports::report_solution_in_pictures(solution));
}

}  // namespace

Command lua_report_command() {
  return game_report_command(join({tabular_report_parameters(), {fields_parameter()}}),
                             {"report soccer.lua --fields x1,y1 -o soccer.html"}, report_lua);
}

}  // namespace standoff::cli
