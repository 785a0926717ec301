#include "cli/jokenpo/commands.hpp"
#include "cli/report/reporters.hpp"
#include "games/jokenpo/showing.hpp"
#include "games/jokenpo/survey.hpp"
#include "reports/jokenpo/exploit_report.hpp"
#include "reports/jokenpo/game_reports.hpp"

namespace standoff::cli {

void report_jokenpo(const ReportJob& job) {
  const jokenpo::ArenaGame game(jokenpo::Rules::read(split_options(job.spec).options),
                                job.quiet_host());
  const auto work_for = [&](const Monitor& monitor) {
    return jokenpo::Work{game.rules(), job.seed(), job.effort, job.host.threads, monitor};
  };
  if (!job.wants_scorecard()) {
    return job.finish(reports::report_jokenpo_survey(survey(game, work_for(job.host.monitor))));
  }
  const auto exploit = [&](const arena::Entrant& agent, const Monitor& monitor) {
    return reports::report_jokenpo_exploit(jokenpo::exploit(game, agent, {}, work_for(monitor)));
  };
  const auto replay = [&](std::span<const arena::Entrant> entrants, const arena::GameNumber& number,
                          const Monitor& monitor) {
    const jokenpo::Showing showing =
        jokenpo::Exhibition(game, entrants, job.seed(), number).show(monitor);
    return replayed(reports::report_showing(showing), entrants, showing.tallies);
  };
  report_scorecard(job, game, {exploit, replay});
}

Command jokenpo_report_command() {
  return game_report_command({}, {"report jokenpo -o jokenpo.html"}, report_jokenpo);
}

}  // namespace standoff::cli
