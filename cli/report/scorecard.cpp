#include <algorithm>

#include "cli/report/job.hpp"
#include "games/arena/exact_figures.hpp"
#include "games/common/input_error.hpp"
#include "reports/arena/evaluation_report.hpp"
#include "reports/survey_report.hpp"

namespace standoff::cli {
namespace {

/// Against the opponent that it loses to most.
std::optional<reports::Document> find_lost_game(const reports::EvaluationRequest& request,
                                                const arena::Evaluation& evaluation,
                                                const ScorecardSteps& steps,
                                                const Monitor& monitor) {
  // A program that ignores its seed does not play the same game again.
  constexpr std::uint32_t kMostTries = 30;
  const arena::Scorecard& worst = *std::ranges::max_element(
      evaluation.scorecards, {},
      [](const arena::Scorecard& card) { return card.score.total.losses; });
  if (!worst.first_loss) return std::nullopt;
  std::vector seated(request.game.seats, request.entrants[worst.opponent]);
  // Copies are numbered as `play` numbers them, so that the winner is not taken for the agent.
  if (seated.front().label == request.entrants.front().label) {
    std::size_t copy = 1;
    for (std::size_t seat = 0; seat < seated.size(); ++seat) {
      if (seat != request.seat) seated[seat].label += '#' + std::to_string(++copy);
    }
  }
  seated[request.seat] = request.entrants.front();
  for (std::uint32_t attempt = 0; attempt < kMostTries; ++attempt) {
    const arena::GameNumber number =
        attempt == 0 ? *worst.first_loss : arena::GameNumber{attempt, 0};
    ScorecardSteps::Replayed game = steps.replay(seated, number, monitor);
    if (game.has_lost[request.seat]) return std::move(game.document);
  }
  return std::nullopt;
}

}  // namespace

ScorecardSteps::Replayed replayed(reports::Document document,
                                  std::span<const arena::Entrant> entrants,
                                  std::span<const arena::Tally> tallies) {
  reports::add_forfeits(document, entrants, tallies);
  ScorecardSteps::Replayed game{std::move(document), {}};
  for (const arena::Tally& tally : tallies) game.has_lost.push_back(tally.losses > 0);
  return game;
}

ScorecardSteps::Replay replay_from_histories(
    const ReportJob& job, const arena::Game& game,
    std::function<reports::Document(const PlayedForShow&)> describe) {
  return [&job, &game, describe = std::move(describe)](std::span<const arena::Entrant> entrants,
                                                       const arena::GameNumber& number,
                                                       const Monitor& monitor) {
    const PlayedForShow played{{entrants.begin(), entrants.end()},
                               show_game(game, entrants, job.seed(), number, monitor)};
    return replayed(describe(played), entrants, played.shown.tallies);
  };
}

void report_scorecard(const ReportJob& job, const arena::Game& game, const ScorecardSteps& steps) {
  const std::vector<arena::Entrant> entrants =
      enter_with_opponents(job.arguments, game, job.arguments.all("--agent").front());
  const arena::Entrant& agent = entrants.front();
  if (std::ranges::count(entrants, arena::Pace::Person, &arena::Entrant::pace) > 0) {
    throw InputError("a scorecard needs thousands of games, too many for a person; try 'play'");
  }
  job.output.protect(inputs_of(entrants, game.facts().files));
  const Monitor& monitor = job.host.monitor;
  const MatchLength usual = usual_length(entrants);
  const arena::RunSettings settings{.seed = job.seed(),
                                    .games = static_cast<std::uint64_t>(std::max(
                                        2.0, static_cast<double>(usual.games) * job.effort)),
                                    .repeats = static_cast<std::uint32_t>(usual.matches),
                                    .threads = job.host.threads,
                                    .monitor = monitor.part(0, 0.2)};
  const reports::EvaluationRequest request{{game.facts(), entrants, settings},
                                           static_cast<std::size_t>(read_seat(job.arguments)),
                                           0,
                                           host_flags(job.arguments),
                                           true};
  const arena::Evaluation evaluation = evaluate(game, entrants, request.seat, settings);
  const arena::ExactFigures exact =
      exact_figures(game, entrants, request.seat, arena::Seating::Fixed, settings);
  reports::Document document = reports::report_scorecard(
      {agent.label, report_evaluation(request, evaluation, exact),
       steps.exploit(agent, monitor.part(0.2, 0.95)),
       find_lost_game(request, evaluation, steps, monitor.part(0.95, 1)),
       std::ranges::any_of(evaluation.scorecards, [](const arena::Scorecard& card) {
         return card.score.total.losses > 0;
       })});
  if (!game.facts().read_as.empty())
    document.data.emplace(document.data.begin(), "read_as", game.facts().read_as);
  document.data.emplace(document.data.begin(), "game", game.facts().spec);
  job.finish(std::move(document));
}

}  // namespace standoff::cli
