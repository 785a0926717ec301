#include <algorithm>

#include "games/arena/evaluation.hpp"
#include "games/common/input_error.hpp"
#include "library/commands/definition.hpp"
#include "reports/arena/reports.hpp"

namespace standoff::commands {
namespace {

constexpr double kDefaultMargin = 0.02;

MatchLength default_length(const Arguments& arguments, std::span<const arena::Entrant> entrants,
                           const arena::RunSettings& settings) {
  constexpr std::int64_t kMostMatchesOfTest = 2000;
  MatchLength length = usual_length(entrants);
  // A journal's run goes on at the length with which it began.
  if (const auto games = arena::games_of_early_journal(settings.journals);
      games && std::ranges::any_of(entrants, &arena::Entrant::is_foreign)) {
    const bool is_quick = std::ranges::count(entrants, arena::Pace::Quick, &arena::Entrant::pace) ==
                          std::ssize(entrants);
    length = {
        std::clamp<std::int64_t>(static_cast<std::int64_t>(*games), kGames.least, kGames.most),
        is_quick ? 10 : 1};
  }
  if (arguments.has("--games")) length.matches = 1;
  if (arguments.has("--sprt")) length.matches = kMostMatchesOfTest;
  return length;
}

void check_test_flags(const Arguments& arguments) {
  if (!arguments.has("--sprt")) {
    if (arguments.has("--margin")) throw InputError("--margin belongs to --sprt; add that");
  } else if (arguments.all("--against").size() != 1) {
    throw InputError("--sprt compares two agents; name the other with one --against");
  } else if (arguments.has("--seat")) {
    throw InputError("--sprt gives both agents both seats; leave out --seat");
  } else if (arguments.has("--shard")) {
    throw InputError("--sprt takes its matches in order, so it cannot be split; leave out --shard");
  }
}

Result run_eval(Job& job) {
  const Arguments& arguments = job.arguments;
  check_test_flags(arguments);
  arena::RunSettings settings = job.run_settings();
  const std::unique_ptr<Analyses> analyses =
      open_game(job.arguments.all("GAME").front(), job, "Playing");
  const arena::Game& game = analyses->game();
  if (arguments.has("--sprt") && !game.facts().is_zero_sum) {
    throw InputError(
        "--sprt needs payoffs that sum to 0, and those of {} do not; compare two runs of eval",
        game.facts().spec);
  }
  const std::vector<arena::Entrant> entrants =
      enter_with_opponents(job, game, arguments.all("AGENT").front());

  const MatchLength usual = default_length(arguments, entrants, settings);
  settings.games =
      static_cast<std::uint64_t>(arguments.integer("--games", kGames).value_or(usual.games));
  settings.repeats =
      static_cast<std::uint32_t>(arguments.integer("--matches", kRepeats).value_or(usual.matches));
  const double reach = game.facts().payoff_range.upper;
  const reports::EvaluationRequest request{
      {game.facts(), entrants, settings},
      job.seat_index,
      arguments.real("--margin", {0, reach / 2}).value_or(kDefaultMargin * reach),
      job.host_flags(),
      false,
      !job.has_guests()};

  const arena::Evaluation evaluation = arguments.has("--sprt")
                                           ? compare(game, entrants, request.margin, settings)
                                           : evaluate(game, entrants, request.seat, settings);
  arena::ExactFigures exact;
  if (evaluation.coverage.is_whole()) {
    const auto seating = evaluation.verdict ? arena::Seating::Rotating : arena::Seating::Fixed;
    settings.repeats = evaluation.matches;
    exact = exact_figures(game, entrants, request.seat, seating, settings);
  }
  return {report_evaluation(request, evaluation, exact)};
}

}  // namespace

std::vector<arena::Entrant> enter_with_opponents(const Job& job, const arena::Game& game,
                                                 const std::string& agent) {
  std::vector<std::string> specs =
      job.arguments.has("--against") ? job.arguments.all("--against") : game.facts().baselines;
  specs.insert(specs.begin(), agent);
  return enter_opponents(game, specs);
}

MatchLength usual_length(std::span<const arena::Entrant> entrants) {
  const arena::Pace slowest = std::ranges::max_element(entrants, {}, &arena::Entrant::pace)->pace;
  if (slowest == arena::Pace::Person) return {1, 1};
  // The interval of a user's program narrows only with the number of matches.
  if (slowest == arena::Pace::ProcessPerMove) return {2, 25};
  return {arena::kUsualGames, std::ranges::any_of(entrants, &arena::Entrant::is_foreign) ? 50 : 10};
}

Definition define_eval() {
  return {.command =
              {"eval",
               "Score an agent against the baselines, or against agents of your choice",
               {game_parameter(),
                agent_parameter(),
                {"--against", "AGENT", "an opponent; repeatable (default: all baselines)",
                 Parameter::Count::Any},
                {"--games", "N", "games in a match, over which learners remember (default 100)"},
                {"--matches", "M",
                 "matches, with fresh memories (default 10; 50 for a program; 1 with --games)"},
                {"--sprt", "", "play one opponent until it is clear which is better"},
                {"--margin", "X", "with --sprt, a difference that counts as none (default 0.02)"},
                seat_parameter()},
               {"eval duel cbeta", "eval duel 'stdio:python3 bot.py' --against monte --games 1000",
                "eval duel new.csv --against old.csv --sprt"}},
          .shared = join({host_parameters(), script_parameters(), journal_parameters(),
                          output_parameters(), run_parameters()}),
          .run = run_eval,
          .is_by_family = false};
}

}  // namespace standoff::commands
