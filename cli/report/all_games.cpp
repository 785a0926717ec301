#include <array>

#include "cli/report/reporters.hpp"
#include "games/common/input_error.hpp"
#include "reports/survey_report.hpp"

namespace standoff::cli {
namespace {

void report_all_games(const ReportJob& job) {
  constexpr std::array<std::pair<const char*, Reporter>, 3> kGamesInReport{
      {{"duel", report_duel}, {"jokenpo", report_jokenpo}, {"board", report_board}}};
  std::vector<std::pair<std::string, reports::Document>> games;
  for (const auto& [name, reporter] : kGamesInReport) {
    const auto done = static_cast<double>(games.size());
    ReportJob part = job;
    part.spec = name;
    part.host.monitor =
        job.host.monitor.part(done / kGamesInReport.size(), (done + 1) / kGamesInReport.size());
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
