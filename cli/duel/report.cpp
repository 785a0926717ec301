#include "cli/tabular/report.hpp"

#include "cli/duel/commands.hpp"
#include "cli/report/reporters.hpp"
#include "cli/tabular/solve.hpp"
#include "games/duel/model.hpp"
#include "games/duel/solve.hpp"
#include "reports/duel/survey_report.hpp"

namespace standoff::cli {

void report_duel(const ReportJob& job) {
  const duel::ArenaGame game(read_duel(job.spec), job.quiet_host());
  if (job.wants_scorecard()) {
    const auto describe = [&](const PlayedForShow& played) { return describe_duel(game, played); };
    return report_scorecard(
        job, game, {exploit_on_model(job, game), replay_from_histories(job, game, describe)});
  }
  tabular::SolveRequest request = read_solve_request(job.arguments, duel::legend_of(game.rules()),
                                                     job.output, job.host.monitor.part(0, 0.02));
  request.keep_table = false;
  job.finish(reports::report_duel_survey(
      game, duel::solve(game.rules(), request),
      survey(game, job.effort, job.seed(),
             read_settings(job.arguments, job.host.monitor.part(0.02, 1)))));
}

Command duel_report_command() {
  return game_report_command(
      {map_state_parameter()},
      {"report duel -o duel.html", "report duel --agent 'stdio:python3 bot.py' -o bot.html"},
      report_duel);
}

}  // namespace standoff::cli
