#include "reports/lua/game_report.hpp"

#include <fmt/format.h>

#include <cmath>

#include "reports/arena/parts.hpp"
#include "reports/tabular/parts.hpp"

namespace standoff::reports {
namespace {

enum class Zeros : bool { Written, Blank };

/// `headings` are those of the actions and the costs.
Table turns_of(const lua::Model& game, std::span<const lua::JudgedTurn> turns,
               const std::array<std::string, 4>& headings, Zeros zeros) {
  const tables::Legend& legend = game.legend();
  const double magnitude = game.model().payoff_magnitude();
  const NumberFormat costs = NumberFormat().for_magnitude(magnitude);
  std::vector<Column> columns{{legend.own_column("turn")}};
  add_field_columns(columns, legend);
  columns.insert(columns.end(), {{headings[0]},
                                 {headings[1]},
                                 {legend.own_column("reward"),
                                  NumberFormat::with_sign(2).for_magnitude(magnitude)},
                                 {headings[2], costs},
                                 {headings[3], costs}});
  std::vector<Table::Row> rows;
  for (const lua::JudgedTurn& turn : turns) {
    Table::Row row{count_cell(rows.size())};
    add_field_cells(row, game.coordinates(turn.state, Player::First), legend);
    row.insert(row.end(), {game.action(turn.state, Player::First, turn.actions[0]).name,
                           game.action(turn.state, Player::Second, turn.actions[1]).name});
    for (const double number : {turn.reward, turn.costs[0], turn.costs[1]}) {
      row.emplace_back();
      if (zeros == Zeros::Written || number != 0) row.back() = number;
    }
    rows.push_back(std::move(row));
  }
  return {std::move(columns), std::move(rows)};
}

}  // namespace

Document report_lua_game(const lua::Model& game, const arena::PlayedGame& played,
                         std::span<const lua::JudgedTurn> turns) {
  const std::string& first = played.players[0];
  const std::string& second = played.players[1];
  const double payoff = played.result.payoffs[0];
  const arena::Result result = played.result.results[0];
  std::array<std::string, 4> keys{"action_1", "action_2", "cost_1", "cost_2"};
  for (std::string& key : keys) key = game.legend().own_column(key);
  const Table records = turns_of(game, turns, keys, Zeros::Written);
  const std::string length = count_of(turns.size(), "turn", "turns");
  const bool is_draw = result == arena::Result::Draw;
  const bool has_won = result == arena::Result::Win;
  const Data winner = is_draw ? Data() : Data(has_won ? first : second);
  const double winnings = has_won ? payoff : -payoff;
  std::string outcome =
      is_draw ? fmt::format("A draw after {}.", length)
              : fmt::format("{} wins {}{:g} after {}.", has_won ? first : second,
                            winnings > 0 ? "" : "with a total of ", winnings + 0.0, length);
  if (!game.model().terms().turns && std::ssize(turns) >= tabular::kLongestGame &&
      !turns.back().ends_game) {
    outcome += " The game had not ended, so its rest was settled by the players' chances.";
  }
  return {"play",
          fmt::format("{}: {} against {}", game.legend().title, first, second),
          {{"",
            {turns_of(game, turns, {first, second, "cost 1", "cost 2"}, Zeros::Blank),
             Paragraph{fmt::format(
                 "Rewards go to {}. A cost is the expected payoff that a seat's move gives away "
                 "against perfect play, to within the equilibrium's gap.",
                 first)}}}},
          {{"game", game.legend().spec},
           {"players", Data::array_of(played.players)},
           {"result", is_draw   ? "draw"
                      : has_won ? "win"
                                : "loss"},
           {"winner", winner},
           {"payoff", payoff},
           {"turns", records_of(records)}},
          records,
          outcome};
}

}  // namespace standoff::reports
