#include <algorithm>

#include "cli/arena_flags.hpp"
#include "cli/common_flags.hpp"
#include "cli/output.hpp"
#include "games/common/input_error.hpp"
#include "games/registry.hpp"
#include "reports/arena/evaluation_report.hpp"

namespace standoff::cli {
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

ExitStatus run_eval(const Arguments& arguments) {
  check_test_flags(arguments);
  Output output(arguments);
  ProgressBar bar("Playing");
  const arena::Host host = read_host(arguments, bar);
  arena::RunSettings settings = read_run_settings(arguments, host);
  const std::unique_ptr<arena::Game> game = open_game(arguments.all("GAME").front(), host);

  if (arguments.has("--sprt") && !game->facts().is_zero_sum) {
    throw InputError(
        "--sprt needs payoffs that sum to 0, and those of {} do not; compare two runs of eval",
        game->facts().spec);
  }
  const std::vector<arena::Entrant> entrants =
      enter_with_opponents(arguments, *game, arguments.all("AGENT").front());
  output.protect(inputs_of(entrants, settings.journals));
  output.protect(game->facts().files);

  const MatchLength usual = default_length(arguments, entrants, settings);
  settings.games =
      static_cast<std::uint64_t>(arguments.integer("--games", kGames).value_or(usual.games));
  settings.repeats =
      static_cast<std::uint32_t>(arguments.integer("--matches", kRepeats).value_or(usual.matches));
  const double reach = game->facts().payoff_range.upper;
  const reports::EvaluationRequest request{
      {game->facts(), entrants, settings},
      static_cast<std::size_t>(read_seat(arguments)),
      arguments.real("--margin", {0, reach / 2}).value_or(kDefaultMargin * reach),
      host_flags(arguments)};

  const arena::Evaluation evaluation = arguments.has("--sprt")
                                           ? compare(*game, entrants, request.margin, settings)
                                           : evaluate(*game, entrants, request.seat, settings);
  arena::ExactFigures exact;
  if (evaluation.coverage.is_whole()) {
    const auto seating = evaluation.verdict ? arena::Seating::Rotating : arena::Seating::Fixed;
    settings.repeats = evaluation.matches;
    exact = exact_figures(*game, entrants, request.seat, seating, settings);
  }
  bar.clear();
  output.deliver(report_evaluation(request, evaluation, exact));
  return ExitStatus::Done;
}

}  // namespace

Command eval_command() {
  return {"eval",
          "Score an agent against the baselines, or against agents of your choice",
          join({{game_parameter(),
                 agent_parameter(),
                 {"--against", "AGENT", "an opponent; repeatable (default: all baselines)",
                  Parameter::Count::Any},
                 {"--games", "N", "games in a match, over which learners remember (default 100)"},
                 {"--matches", "M",
                  "matches, with fresh memories (default 10; 50 for a program; 1 with --games)"},
                 {"--sprt", "", "play one opponent until it is clear which is better"},
                 {"--margin", "X", "with --sprt, a difference that counts as none (default 0.02)"},
                 seat_parameter()},
                host_parameters(),
                script_parameters(),
                journal_parameters(),
                Output::parameters(),
                run_parameters()}),
          {"eval duel cbeta", "eval duel 'stdio:python3 bot.py' --against monte --games 1000",
           "eval duel new.csv --against old.csv --sprt"},
          resumable(run_eval)};
}

}  // namespace standoff::cli
