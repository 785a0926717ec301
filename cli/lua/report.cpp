#include "cli/tabular/report.hpp"

#include "cli/lua/commands.hpp"
#include "cli/tabular/solve.hpp"
#include "games/registry.hpp"
#include "reports/tabular/solution_report.hpp"

namespace standoff::cli {
namespace {

void report_lua(const ReportJob& job) {
  job.output.protect({split_game(job.spec).name});
  const lua::ArenaGame game(split_game(job.spec), job.quiet_host());
  if (job.wants_scorecard()) {
    const auto describe = [&](const PlayedForShow& played) {
      return describe_lua_game(game, played);
    };
    return report_scorecard(
        job, game, {exploit_on_model(job, game), replay_from_histories(job, game, describe)});
  }
  const tabular::Solution solution =
      solve(game.shared_model(),
            read_solve_request(job.arguments, game.model().legend(), job.output, job.host.monitor));
  job.finish(reports::report_solution_in_pictures(solution));
}

}  // namespace

Command lua_report_command() {
  return game_report_command({map_state_parameter(), fields_parameter()},
                             {"report soccer.lua --fields x1,y1 -o soccer.html"}, report_lua);
}

}  // namespace standoff::cli
