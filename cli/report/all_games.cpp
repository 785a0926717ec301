#include <array>
#include <utility>

#include "cli/report/reporters.hpp"
#include "games/common/input_error.hpp"
#include "reports/survey_report.hpp"

namespace standoff::cli {
namespace {

void report_all_games(const ReportJob& job) {
  struct Chapter {
    const char* game;
    Reporter reporter;
    /// About this share of the work is done after it.
    double done;
  };
  constexpr std::array<Chapter, 3> kChapters{
      {{"duel", report_duel, 0.45}, {"jokenpo", report_jokenpo, 0.73}, {"board", report_board, 1}}};
  std::vector<std::pair<std::string, reports::Document>> games;
  double before = 0;
  for (const auto& [name, reporter, done] : kChapters) {
    ReportJob part = job;
    part.spec = name;
    part.host.monitor = job.host.monitor.part(std::exchange(before, done), done);
    // These games' reports point into nothing.
    part.finish = [&](reports::Document document) {
      games.emplace_back(part.spec, std::move(document));
    };
    reporter(part);
  }
  job.finish(reports::report_all_games(std::move(games)));
}

}  // namespace

Command with_all_games_report(Command by_game) {
  Parameter& game = by_game.parameters.front();
  game.count = Parameter::Count::Optional;
  game.help += " (default: the duel, jokenpô and the board)";
  by_game.examples.insert(by_game.examples.begin(), "report -o all.html");
  by_game.run = [run_one = std::move(by_game.run)](const Arguments& arguments) {
    if (arguments.has("GAME")) return run_one(arguments);
    if (arguments.has("--agent")) {
      throw InputError(
          "--agent needs a GAME, as in 'standoff report duel --agent cbeta -o bot.html'");
    }
    return run_report(arguments, report_all_games);
  };
  return by_game;
}

}  // namespace standoff::cli
