#include "reports/tabular/solution_report.hpp"

#include <fmt/core.h>

#include "games/common/text.hpp"
#include "reports/figures.hpp"
#include "reports/tabular/parts.hpp"

namespace standoff::reports {
namespace {

using tabular::Solution;
using tabular::StrategyTable;

enum class Audience : bool { Screen, File };

Table table_of(const Solution& solution, const StrategyTable& table, Audience audience) {
  const tabular::Legend& legend = solution.game->legend();
  const Player seat = solution.request.seat;
  const bool with_turn = audience == Audience::File && solution.focus.position.turn;
  const bool with_seat = audience == Audience::File && seat == Player::Second;
  std::vector<Column> columns;
  if (with_turn) columns.push_back({"turn"});
  add_field_columns(columns, legend);
  columns.push_back({"value"});
  add_action_columns(columns, legend, NumberFormat::probability(1));
  if (with_seat) columns.push_back({"seat"});

  return {std::move(columns), table.rows(), [=, &solution, &table](const Table::RowVisitor& visit) {
            Table::Row row;
            for (const StrategyTable::Layer& layer : table.layers()) {
              for (std::size_t index = 0; index < layer.size(); ++index) {
                row.clear();
                if (with_turn) row.emplace_back(layer.turn());
                add_cells(row, solution.game->coordinates(layer.state(index), seat));
                row.emplace_back(layer.value(index));
                add_cells(row, layer.probabilities(index));
                if (with_seat) row.emplace_back(seat_number(seat));
                visit(row);
              }
            }
          }};
}

Section summary(const Solution& solution) {
  const tabular::SolvedPosition& focus = solution.focus;
  const std::string scope =
      solution.request.up_to
          ? fmt::format(" with {} up to {}", solution.game->legend().fields.front(),
                        *solution.request.up_to)
          : "";
  Section section{
      "",
      {Figures{
          proven(solution.request.focus ? "Value here" : "Value", focus.value, focus.bounds),
          {"Gap", format_at_most(solution.gap),
           fmt::format("proven bound: the widest bracket among {} state{}{}",
                       with_commas(solution.states), solution.states == 1 ? "" : "s", scope)}}}};
  if (!solution.reached_tolerance()) {
    section.blocks.emplace_back(Paragraph{
        fmt::format("The tolerance of {} was not reached. The brackets shown are still proven.",
                    format_shortest(solution.request.settings.tolerance)),
        true});
  }
  return section;
}

Section corner(const Solution& solution) {
  const std::string when = solution.focus.position.turn
                               ? fmt::format("on turn {}", solution.corner.layers().front().turn())
                               : "on any turn";
  return {"How to play " + when,
          {table_of(solution, solution.corner, Audience::Screen),
           Paragraph{"Values are proven to within the gap. --state explains one state; "
                     "-o FILE.csv writes all of them."}}};
}

Section stage_game(const Solution& solution) {
  const tabular::Legend& legend = solution.game->legend();
  const tabular::SolvedPosition& focus = solution.focus;
  constexpr NumberFormat kDigits = NumberFormat::fixed(6);
  std::vector<Column> columns{{"you \\ opponent"}, {"plays", kDigits}};
  add_action_columns(columns, legend, kDigits);

  std::vector<Table::Row> rows{{"plays", {}}};
  add_cells(rows.front(), focus.opponent_strategy);
  for (std::size_t action = 0; action < focus.strategy.size(); ++action) {
    Table::Row& row = rows.emplace_back();
    row = {legend.actions[action].name, focus.strategy[action]};
    add_cells(row, focus.payoffs.entries().subspan(action * focus.payoffs.columns(),
                                                   focus.payoffs.columns()));
  }
  return {"The matrix game at " + in_words(focus.position, legend),
          {Table(std::move(columns), std::move(rows)),
           Paragraph{"Each payoff is yours: the result if the game ends, or else the value of the "
                     "next state, proven to within the gap. Weighted by your mix, no column pays "
                     "less than the value; weighted by the opponent's, no row pays more."}}};
}

Data rung_data(const matrix::RungCounts& rungs) {
  using matrix::Rung;
  return Data::Object{{"previous_support", rungs[Rung::PreviousSupport]},
                      {"neighbour_support", rungs[Rung::NeighbourSupport]},
                      {"simplex", rungs[Rung::Simplex]},
                      {"extended_precision", rungs[Rung::ExtendedPrecision]},
                      {"glpk", rungs[Rung::Glpk]},
                      {"exact", rungs[Rung::Exact]}};
}

Data::Object data_of(const Solution& solution) {
  const tabular::Legend& legend = solution.game->legend();
  const tabular::SolvedPosition& focus = solution.focus;
  Data::Array payoffs;
  for (std::size_t row = 0; row < focus.payoffs.rows(); ++row) {
    const std::size_t width = focus.payoffs.columns();
    payoffs.push_back(Data::array_of(focus.payoffs.entries().subspan(row * width, width)));
  }
  return {{"game", legend.spec},
          {"seat", seat_number(solution.request.seat)},
          {"state", position_data(focus.position, legend)},
          {"value", focus.value},
          {"lower", focus.bounds.lower},
          {"upper", focus.bounds.upper},
          {"strategy", strategy_data(focus.strategy, legend)},
          {"opponent_strategy", strategy_data(focus.opponent_strategy, legend)},
          {"payoffs", std::move(payoffs)},
          {"gap", solution.gap},
          {"states", solution.states},
          {"up_to", solution.request.up_to},
          {"tolerance", solution.request.settings.tolerance},
          {"tolerance_reached", solution.reached_tolerance()},
          {"stage_games", rung_data(solution.rungs)}};
}

}  // namespace

Document report_solution(const Solution& solution) {
  return {.kind = "solve",
          .title = title_of(solution.game->legend(), solution.request.seat),
          .sections = {summary(solution),
                       solution.request.focus ? stage_game(solution) : corner(solution)},
          .data = data_of(solution),
          .main_table = table_of(solution, solution.table, Audience::File)};
}

}  // namespace standoff::reports
