#include <fmt/format.h>
#include "reports/arena/exploitability_parts.hpp"
#include "reports/jokenpo/export.hpp"
#include "reports/jokenpo/stored_files.hpp"

namespace standoff::reports {

std::string equilibrium_table(std::string_view extension, const jokenpo::Solution& solution,
                              DecimalMark mark) {
  const auto [rock, paper, scissors] = solution.strategy;
  const Table table({{"round"}, {"rock"}, {"paper"}, {"scissors"}},
                    {{std::string("1+"), rock, paper, scissors}});
  if (extension == ".json") {
    return render_json({.kind = "table",
                        .title = "",
                        .data = {{"game", solution.rules.spec()}, {"rows", records_of(table)}}});
  }
  return table_file(table, solution.rules, mark);
}

Document report_jokenpo_export(const jokenpo::Rules& rules, std::optional<double> budget,
                               std::span<const WrittenFile> files) {
  const arena::Exploitability exploitability{
      {0, budget.value_or(0)}, budget.value_or(0), budget ? "budget" : "exact"};
  Figures figures = exploitability_figures(exploitability);
  if (budget) {
    figures = {{"Exploitability", "at most " + format_shortest(*budget),
                "payoff per game; proven bound, for any predictor that the guard wraps"}};
  }
  Data file_data = add_written_files(figures, files);
  return {"export",
          rules.title() + (budget ? ": a guard for a bot" : ": a table for a bot"),
          {{"", {figures}}},
          {{"game", rules.spec()},
           {"budget", budget},
           {"exploitability", exploitability_data(exploitability)},
           {"files", std::move(file_data)}},
          std::nullopt,
          fmt::format("No player can expect more than {} a game against this {} (proven).",
                      format_shortest(budget.value_or(0)), budget ? "guard" : "table")};
}

}  // namespace standoff::reports
