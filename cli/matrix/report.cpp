#include "cli/matrix/commands.hpp"
#include "cli/report/job.hpp"
#include "games/custom/matrix/arena_game.hpp"
#include "games/custom/matrix/bots.hpp"
#include "games/custom/matrix/files/game_file.hpp"
#include "games/custom/matrix/survey.hpp"
#include "games/registry.hpp"
#include "reports/matrix/probe_report.hpp"
#include "reports/matrix/reports.hpp"

namespace standoff::cli {
namespace {

void report_matrix(const ReportJob& job) {
  const Named spec = split_game(job.spec);
  job.output.protect({spec.name});
  const Player seat = read_seat(job.arguments);
  const arena::Host host = job.wants_scorecard() ? job.quiet_host() : job.host;
  const bimatrix::Settings settings{.monitor = host.monitor};
  const matrix_game::ArenaGame arena(
      matrix_game::read_game(spec, host.encoding, host.decimal_comma, job.quiet_host().monitor),
      host, settings);
  const matrix_game::MatrixGame& game = arena.game();
  if (!job.wants_scorecard()) {
    const matrix_game::Solution solution = survey(game, seat, settings);
    reports::Document document = reports::report_matrix_solution(game, solution);
    document.kind = "report";
    document.data = {{"game", game.spec}, {"read_as", game.read_as}, {"solution", document.data}};
    return job.finish(std::move(document));
  }
  const auto exploit = [&](const arena::Entrant& agent, const Monitor& monitor) {
    if (matrix_game::mix_of(agent))
      return reports::report_matrix_exploitation(game, agent.label, arena.exploit(agent, seat));
    constexpr double kGamesOfProbe = 40'000;
    const auto games = static_cast<std::uint64_t>(kGamesOfProbe * job.effort);
    return reports::report_matrix_probe(
        game, agent, job.seed(),
        probe(arena, agent, {seat, games, job.seed(), job.host.threads, monitor}));
  };
  const auto describe = [&](const PlayedForShow& played) {
    return reports::report_matrix_play(game, played.entrants, played.shown);
  };
  report_scorecard(job, arena, {exploit, replay_from_histories(job, arena, describe)});
}

}  // namespace

Command matrix_report_command() {
  return game_report_command({}, {"report payoffs.csv -o payoffs.html"}, report_matrix);
}

}  // namespace standoff::cli
