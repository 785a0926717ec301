#include <fmt/format.h>

#include <fmt/format.h>
#include "reports/figures.hpp"
#include "reports/jokenpo/game_reports.hpp"
#include "reports/jokenpo/parts.hpp"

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
            {Figures{exact_or_proven(solution.round == 1 ? "Value" : "Value here", {value, value})},
             Table(columns, {rows[static_cast<std::size_t>(solution.round - 1)]}),
             Paragraph{"The same mix is right for both seats in every round. It cannot lose in "
                       "expectation, and it gains nothing from a weak player; the agent "
                       "ensemble:budget=5 does, at a risk of 5 a game."}}}},
          {{"game", solution.rules.spec()},
           {"seat", seat == Player::First ? 1 : 2},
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

}  // namespace standoff::reports
