#include <algorithm>

#include "cli/board/commands.hpp"
#include "cli/report/reporters.hpp"
#include "games/board/bidding/exploit.hpp"
#include "games/board/record.hpp"
#include "reports/board/exploit_report.hpp"
#include "reports/board/play_report.hpp"
#include "reports/board/survey_report.hpp"

namespace standoff::cli {

void report_board(const ReportJob& job) {
  const board::ArenaGame game(
      board::Rules::read(split_options(job.spec).options, job.host.encoding), job.quiet_host());
  const board::Rules& rules = game.rules();
  job.output.protect(rules.files());
  if (!job.wants_scorecard()) {
    return job.finish(reports::report_board_survey(
        rules, survey(game, job.effort, job.seed(), job.host.threads, job.host.monitor)));
  }
  const auto exploit = [&](const arena::Entrant& agent, const Monitor& monitor) {
    const double games =
        std::max(1.0, job.effort * static_cast<double>(board::usual_exploit_games(agent)));
    const board::Effort effort{static_cast<std::uint64_t>(games), job.seed(), job.host.threads,
                               monitor};
    return reports::report_bid_exploit(rules, agent, job.seed(), exploit_bids(rules, agent, effort),
                                       std::nullopt);
  };
  const auto replay = [&](std::span<const arena::Entrant> entrants, const arena::GameNumber& number,
                          const Monitor& monitor) {
    const board::GameRecord record = record_game(game, entrants, {job.seed(), number}, monitor);
    ScorecardSteps::Replayed shown{reports::report_board_game(rules, entrants, job.seed(), record),
                                   std::vector<bool>(entrants.size())};
    for (std::size_t seat = 0; seat < entrants.size(); ++seat) {
      shown.has_lost[record.seated[seat]] = record.result.results[seat] == arena::Result::Loss;
    }
    return shown;
  };
  report_scorecard(job, game, {exploit, replay});
}

Command board_report_command() {
  return game_report_command({}, {"report board:players=3 -o board.html"}, report_board);
}

}  // namespace standoff::cli
