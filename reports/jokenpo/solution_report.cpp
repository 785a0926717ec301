#include <fmt/format.h>

#include "reports/arena/parts.hpp"
#include "reports/figures.hpp"
#include "reports/jokenpo/parts.hpp"
#include "reports/jokenpo/reports.hpp"

namespace standoff::reports {

Document report_jokenpo_solution(const jokenpo::Solution& solution, Player seat) {
  const double value = solution.value_from(solution.round);
  const jokenpo::Mix& mix = solution.strategy;
  constexpr NumberFormat kChance = NumberFormat::probability(1);
  std::vector<Column> columns{{"round"}, {"value"}};
  for (const std::string_view name : jokenpo::kMoveNames) {
    columns.push_back({std::string(name), kChance});
  }
  std::vector<Table::Row> rows;
  for (int round = 1; round <= solution.rules.rounds; ++round) {
    rows.push_back({std::int64_t{round}, solution.value_from(round), mix[0], mix[1], mix[2]});
  }

  return {"solve",
          solution.rules.title(),
          {{"",
            {Paragraph{"The same mix is right for both seats in every round. On average it cannot "
                       "lose, but it gains nothing from a weak player either. The agent "
                       "ensemble:budget=5 does gain, and risks at most 5 a game."}}}},
          {{"game", solution.rules.spec()},
           {"seat", seat_number(seat)},
           {"state", Data::Object{{"round", solution.round}}},
           {"value", value},
           {"lower", value},
           {"upper", value},
           {"strategy", per_move_data(mix)},
           {"opponent_strategy", per_move_data(solution.opponent_strategy)},
           {"gap", 0.0},
           {"states", solution.rules.rounds}},
          Table(columns, rows),
          fmt::format("With best play the game is worth exactly {}: play rock, paper and scissors "
                      "with chances of {}, {} and {}.",
                      format_shortest(value), format_number(mix[0], kChance),
                      format_number(mix[1], kChance), format_number(mix[2], kChance))};
}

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

std::string most_wins_in_words(const jokenpo::Rules& rules, double win_budget) {
  const double most = std::min(1.0, jokenpo::WinChances(rules.rounds).at_start() + win_budget);
  return format_number(std::ceil(1000 * most) / 1000, NumberFormat::percent(1));
}

Document report_jokenpo_export(const jokenpo::Rules& rules, std::optional<GuardBudgets> budget,
                               std::span<const WrittenFile> files) {
  const auto [payoff, win] = budget.value_or(GuardBudgets{});
  const arena::Exploitability exploitability{{0, payoff}, payoff, budget ? "budget" : "exact"};
  Figures figures;
  if (budget) {
    figures.push_back({"Games lost", "at most " + most_wins_in_words(rules, win),
                       "proven bound, with the class Guard or with guard_win"});
  }
  Data file_data = add_written_files(figures, files);
  return {"export",
          rules.title() + (budget ? ": a guard for a bot" : ": a table for a bot"),
          {{"", {figures}}},
          {{"game", rules.spec()},
           {"budget", budget ? Data(payoff) : Data()},
           {"win_budget", budget ? Data(win) : Data()},
           {"exploitability", exploitability_data(exploitability)},
           {"files", std::move(file_data)}},
          std::nullopt,
          fmt::format("No player can expect more than {} a game against {} (proven).",
                      format_shortest(payoff),
                      budget ? "any predictor behind this guard" : "this table")};
}

}  // namespace standoff::reports
