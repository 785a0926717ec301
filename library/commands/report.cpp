#include <algorithm>

#include "games/arena/evaluation.hpp"
#include "games/common/input_error.hpp"
#include "library/commands/definition.hpp"
#include "reports/arena/reports.hpp"
#include "reports/survey_report.hpp"

namespace standoff::commands {
namespace {

/// Against the opponent that it loses to most.
std::optional<reports::Document> find_lost_game(const reports::EvaluationRequest& request,
                                                const arena::Evaluation& evaluation,
                                                Analyses& analyses, const Context& context) {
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
    Played game = play_and_describe(analyses, seated, number, context);
    if (game.tallies[request.seat].losses > 0) return std::move(game.document);
  }
  return std::nullopt;
}

reports::Document scorecard(Analyses& analyses, const std::string& spec, const Job& job) {
  const arena::Game& game = analyses.game();
  const std::vector<arena::Entrant> entrants = enter_with_opponents(job, game, spec);
  const arena::Entrant& agent = entrants.front();
  if (std::ranges::count(entrants, arena::Pace::Person, &arena::Entrant::pace) > 0) {
    throw InputError("a scorecard needs thousands of games, too many for a person; try 'play'");
  }
  const Context& context = job.context;
  const MatchLength usual = usual_length(entrants);
  const arena::RunSettings settings{
      .context = context.part(0, 0.2),
      .games = std::max<std::uint64_t>(2, context.scaled(static_cast<double>(usual.games))),
      .repeats = static_cast<std::uint32_t>(usual.matches)};
  const reports::EvaluationRequest request{
      {game.facts(), entrants, settings}, job.seat_index, 0, job.host_flags(), true};
  const arena::Evaluation evaluation = evaluate(game, entrants, request.seat, settings);
  const arena::ExactFigures exact =
      exact_figures(game, entrants, request.seat, arena::Seating::Fixed, settings);
  reports::Document document = reports::report_scorecard(
      {agent.label, report_evaluation(request, evaluation, exact),
       analyses.exploit(agent, context.part(0.2, 0.95)).document,
       find_lost_game(request, evaluation, analyses, context.part(0.95, 1)),
       std::ranges::any_of(evaluation.scorecards, [](const arena::Scorecard& card) {
         return card.score.total.losses > 0;
       })});
  if (!game.facts().read_as.empty())
    document.data.emplace(document.data.begin(), "read_as", game.facts().read_as);
  document.data.emplace(document.data.begin(), "game", game.facts().spec);
  return document;
}

reports::Document survey_built_in_games(Job& job) {
  struct Chapter {
    const char* game;
    /// About this share of the work is done after it.
    double done;
  };
  constexpr std::array<Chapter, 3> kChapters{{{"duel", 0.45}, {"jokenpo", 0.73}, {"board", 1}}};
  job.begin_stage("Analysing");
  std::vector<std::pair<std::string, reports::Document>> games;
  for (double before = 0; const auto& [name, done] : kChapters) {
    const Context step = job.context.part(std::exchange(before, done), done);
    games.emplace_back(name, find_family(name).open(split_game(name), job)->survey(step));
  }
  return reports::report_all_games(std::move(games));
}

reports::Document analyse(Job& job) {
  const std::optional<std::string> game = job.arguments.text("GAME");
  if (!game) static_cast<void>(job.choice("--seat"));  // Refuses a seat above 2.
  if (!game) return survey_built_in_games(job);
  const std::unique_ptr<Analyses> analyses = open_game(*game, job, "Analysing");
  const std::optional<std::string> agent = job.arguments.text("--agent");
  return agent ? scorecard(*analyses, *agent, job) : analyses->survey(job.context);
}

Result run_report(Job& job) {
  const Arguments& arguments = job.arguments;
  if (arguments.has("--agent") && !arguments.has("GAME")) {
    throw InputError(
        "--agent needs a GAME, as in 'standoff report duel --agent cbeta -o bot.html'");
  }
  if (arguments.has("--against") && !arguments.has("--agent")) {
    throw InputError("--against belongs to --agent AGENT; add that");
  }
  for (const char* flag : {"--state", "--fields"}) {
    if (arguments.has(flag) && (arguments.has("--agent") || !arguments.has("GAME"))) {
      throw InputError("{} is for the maps of one GAME, without --agent; leave it out", flag);
    }
  }
  if (job.files.outputs().empty() && !arguments.has("--json")) {
    throw InputError("report needs a file to write, as in -o report.html");
  }
  reports::Document document = analyse(job);
  document.data.insert(document.data.begin(),
                       {{"finding", document.finding}, {"seed", job.context.seed}});
  reports::Document brief = report_in_brief(document, arguments.all("--output"));
  return {.document = std::move(document), .brief = std::move(brief)};
}

}  // namespace

Definition define_report() {
  Parameter game = game_parameter();
  game.count = Parameter::Count::Optional;
  game.help += " (default: the duel, jokenpô and the board)";
  return {.command = {"report",
                      "Write the full analysis of a game, or a bot's scorecard, as a page to share",
                      {game,
                       {"--agent", "AGENT", "write this agent's scorecard instead"},
                       {"--against", "AGENT",
                        "with --agent, an opponent; repeatable (default: all baselines)",
                        Parameter::Count::Any},
                       effort_parameter(),
                       seat_parameter()},
                      {"report -o all.html"}},
          .shared = join({host_parameters(),
                          output_parameters("the report as .html or .md, its numbers as .json or "
                                            ".csv, or its first chart as .svg; repeatable"),
                          run_parameters()}),
          .run = run_report};
}

}  // namespace standoff::commands
