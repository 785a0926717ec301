#include "cli/matrix/commands.hpp"
#include "cli/report/job.hpp"
#include "games/custom/matrix/arena_game.hpp"
#include "games/custom/matrix/files/game_file.hpp"
#include "games/custom/matrix/survey.hpp"
#include "games/registry.hpp"
#include "reports/matrix/reports.hpp"

namespace standoff::cli {
namespace {

void report_matrix(const ReportJob& job) {
  const Named spec = split_game(job.spec);
  job.output.protect({spec.name});
  const Player seat = read_seat(job.arguments);
  const bimatrix::Settings settings{.monitor = job.host.monitor};
  const matrix_game::ArenaGame arena(
      matrix_game::read_game(spec, job.host.decimal_comma, job.host.monitor), job.host, settings);
  const matrix_game::MatrixGame& game = arena.game();
  if (!job.wants_scorecard()) {
    const matrix_game::Solution solution = survey(game, seat, settings);
    reports::Document document = reports::report_matrix_solution(game, solution);
    document.kind = "report";
    document.data = {{"game", game.spec}, {"solution", document.data}};
    return job.finish(std::move(document));
  }
  const auto exploit = [&](const arena::Entrant& agent,
                           const Monitor&) -> std::optional<reports::Document> {
    if (agent.recall != arena::Recall::None) return std::nullopt;
    return reports::report_matrix_exploitation(game, agent.label, arena.exploit(agent, seat));
  };
  const auto replay = [&](std::span<const arena::Entrant> entrants, arena::GameNumber number,
                          const Monitor& monitor) {
    const arena::ShownGame shown = show_game(arena, entrants, job.seed(), number, monitor);
    return replayed(reports::report_matrix_play(game, entrants, shown), shown.tallies);
  };
  report_scorecard(job, arena, {exploit, replay});
}

}  // namespace

Command matrix_report_command() {
  return game_report_command({seat_parameter()}, {"report payoffs.csv -o payoffs.html"},
                             report_matrix);
}

}  // namespace standoff::cli
