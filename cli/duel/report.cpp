#include "cli/tabular/report.hpp"

#include "cli/duel/commands.hpp"
#include "cli/report/reporters.hpp"
#include "cli/tabular/solve.hpp"
#include "games/duel/model.hpp"
#include "games/duel/solve.hpp"
#include "reports/duel/game_report.hpp"
#include "reports/duel/survey_report.hpp"

namespace standoff::cli {

void report_duel(const ReportJob& job) {
  const duel::ArenaGame game(read_duel(job.spec), job.quiet_host());
  if (job.wants_scorecard()) {
    const auto exploit = [&](const arena::Entrant& agent, const Monitor& monitor) {
      return exploit_for_scorecard(job, game, agent, monitor);
    };
    const auto replay = [&](std::span<const arena::Entrant> entrants, arena::GameNumber number,
                            const Monitor& monitor) {
      const arena::ShownGame shown = show_game(game, entrants, job.seed(), number, monitor);
      const duel::RecordedGame record{
          .players = {entrants[shown.seated[0]].label, entrants[shown.seated[1]].label},
          .histories = {shown.histories[0], shown.histories[1]}};
      return replayed(reports::report_duel("play", duel::replay(game, record)), shown.tallies);
    };
    return report_scorecard(job, game, {exploit, replay});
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
      tabular_report_parameters(),
      {"report duel -o duel.html", "report duel --agent 'stdio:python3 bot.py' -o bot.html"},
      report_duel);
}

}  // namespace standoff::cli
