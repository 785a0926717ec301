#include "reports/board/reports.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "reports/board/parts.hpp"

namespace standoff::reports {
namespace {

using board::Board;
using board::Odds;
using board::Stage;

constexpr NumberFormat kRent = NumberFormat::fixed(2);
constexpr NumberFormat kTurns = NumberFormat::fixed(0);

Cell payback_cell(const Stage& stage) {
  return std::isfinite(stage.payback_turns()) ? Cell(stage.payback_turns()) : "never";
}

Data stage_data(const Stage& stage) {
  return Data::Object{{"cost", stage.cost},
                      {"rent_per_turn", stage.rent_per_turn},
                      {"added_rent", stage.added_rent},
                      {"payback_turns", stage.payback_turns()}};
}

Data lots_data(const Board& board, const Odds& odds) {
  Data::Array lots;
  for (std::size_t lot = 0; lot < board.squares.size(); ++lot) {
    const board::Square& square = board.squares[lot];
    if (!is_lot(square.kind)) continue;
    Data::Array buildings;
    for (const Stage& stage : odds.returns[lot].buildings) buildings.push_back(stage_data(stage));
    lots.emplace_back(Data::Object{{"square", lot},
                                   {"name", square.name},
                                   {"group", board.groups[square.group].name},
                                   {"alone", stage_data(odds.returns[lot].alone)},
                                   {"in_set", stage_data(odds.returns[lot].in_set)},
                                   {"buildings", std::move(buildings)}});
  }
  return lots;
}

Table squares_table(const Board& board, const Odds& odds) {
  std::vector<Table::Row> rows;
  for (std::size_t index = 0; index < board.squares.size(); ++index) {
    const board::Square& square = board.squares[index];
    rows.push_back({count_cell(index), square.name, odds.landing.per_roll[index]});
    if (!is_lot(square.kind)) continue;
    const board::LotReturns& returns = odds.returns[index];
    rows.back().insert(rows.back().end(),
                       {square.price, returns.alone.rent_per_turn, payback_cell(returns.alone),
                        returns.in_set.rent_per_turn, payback_cell(returns.in_set)});
  }
  rows.push_back({Cell(), "held in jail", odds.landing.per_roll.back()});
  const std::vector<Column> columns{{""},
                                    {"square"},
                                    {"per roll", NumberFormat::percent(3)},
                                    {"price"},
                                    {"rent", kRent},
                                    {"payback", kTurns},
                                    {"rent in set", kRent},
                                    {"payback", kTurns}};
  for (Table::Row& row : rows) row.resize(columns.size());
  return {columns, std::move(rows)};
}

Table houses_table(const Board& board, const Odds& odds) {
  std::vector<Column> columns{{"street"}, {"cost"}};
  for (const char* name : kBuildingNames) columns.push_back({name, kTurns});
  columns.push_back({"rent with hotel", kRent});
  std::vector<Table::Row> rows;
  for (std::size_t lot = 0; lot < board.squares.size(); ++lot) {
    const std::vector<Stage>& buildings = odds.returns[lot].buildings;
    if (buildings.empty()) continue;
    rows.push_back({board.squares[lot].name, board.squares[lot].house_cost});
    for (const Stage& stage : buildings) rows.back().push_back(payback_cell(stage));
    rows.back().emplace_back(buildings.back().rent_per_turn);
  }
  return {std::move(columns), std::move(rows)};
}

Table odds_file_table(const Board& board, const Odds& odds) {
  std::vector<Column> columns{{"square"}, {"name"}, {"per_roll"}, {"price"}};
  for (const char* stage :
       {"alone", "in_set", "house_1", "house_2", "house_3", "house_4", "hotel"}) {
    columns.insert(columns.end(),
                   {{fmt::format("rent_{}", stage)}, {fmt::format("payback_{}", stage)}});
  }
  std::vector<Table::Row> rows;
  for (std::size_t index = 0; index <= board.squares.size(); ++index) {
    const bool is_jail = index == board.squares.size();
    Table::Row row{count_cell(index), is_jail ? "held in jail" : board.squares[index].name,
                   odds.landing.per_roll[index]};
    if (!is_jail && is_lot(board.squares[index].kind)) {
      std::vector<Stage> stages = odds.returns[index].buildings;
      stages.insert(stages.begin(), {odds.returns[index].alone, odds.returns[index].in_set});
      row.emplace_back(board.squares[index].price);
      for (const Stage& stage : stages)
        row.insert(row.end(), {stage.rent_per_turn, stage.payback_turns()});
    }
    row.resize(columns.size());
    rows.push_back(std::move(row));
  }
  return {std::move(columns), std::move(rows)};
}

std::string odds_finding(const Board& board, const Odds& odds) {
  const std::span<const double> chances =
      std::span(odds.landing.per_roll).first(board.squares.size());
  const auto likeliest =
      static_cast<std::size_t>(std::ranges::max_element(chances) - chances.begin());
  std::string text = fmt::format(
      "Outside jail, rolls end most often on {}, with {} of them (exact, rounded).",
      board.squares[likeliest].name, format_number(chances[likeliest], NumberFormat::percent(2)));
  std::string quickest;
  double turns = kInfinity;
  for (std::size_t lot = 0; lot < board.squares.size(); ++lot) {
    const std::vector<Stage>& buildings = odds.returns[lot].buildings;
    for (std::size_t level = 0; level < buildings.size(); ++level) {
      if (buildings[level].payback_turns() >= turns) continue;
      turns = buildings[level].payback_turns();
      quickest = fmt::format(
          " The quickest building to repay its cost is {} on {}, in {:.1f} turns of one rival.",
          kBuildingNames[level], board.squares[lot].name, turns);
    }
  }
  return text + quickest;
}

}  // namespace

Document report_odds(const board::Rules& rules, const Odds& odds) {
  const Board& board = rules.board;
  const std::string policy(board::kJailPolicyNames[static_cast<std::size_t>(odds.policy)]);
  Chart landing = landing_chart(board, odds);
  landing.numbers = Chart::Numbers::Nearby;
  Data::Array names;
  for (const board::Square& square : board.squares) names.emplace_back(square.name);
  Document document{
      "odds",
      fmt::format("{}: landing odds, with the jail policy {}", rules.board_title(), policy),
      {{"",
        {Paragraph{odds_finding(board, odds)}, landing, squares_table(board, odds),
         Paragraph{fmt::format(
             "All figures are exact, from the Markov chain of rolls; a turn has {:.4f} rolls on "
             "average. Rent is what one rival pays in a turn, on average. Payback counts the turns "
             "of one rival until the rent repays the cost; divide by the number of rivals for "
             "rounds.",
             odds.landing.rolls_per_turn)}}}},
      {{"game", rules.spec()},
       {"jail", policy},
       {"squares", std::move(names)},
       {"per_roll", Data::array_of(odds.landing.per_roll)},
       {"rolls_per_turn", odds.landing.rolls_per_turn},
       {"lots", lots_data(board, odds)}},
      odds_file_table(board, odds)};
  if (const Table houses = houses_table(board, odds); houses.size() > 0) {
    document.sections.push_back({"Payback of each building, from the rent that it adds",
                                 {payback_chart(board, odds, houses)}});
  }
  return with_opening_as_finding(std::move(document));
}

}  // namespace standoff::reports
