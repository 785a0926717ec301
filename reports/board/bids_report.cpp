#include "reports/board/reports.hpp"

#include <fmt/format.h>

#include "reports/board/parts.hpp"

namespace standoff::reports {
namespace {

using board::BidSolution;
using board::FittedRow;
using board::Rules;

constexpr NumberFormat kWinRate = NumberFormat::percent(1);

std::string cash_range(const FittedRow& row) {
  if (row.cash.most != board::kAnyCash)
    return fmt::format("{} to {}", row.cash.least, row.cash.most);
  return row.cash.least == 0 ? "any" : fmt::format("{} up", row.cash.least);
}

Table rows_for_screen(const Rules& rules, const BidSolution& solution) {
  std::vector<Table::Row> rows;
  const FittedRow* last = nullptr;
  for (const FittedRow& row : solution.rows) {
    if (rules.seats() < row.players.least || rules.seats() > row.players.most) continue;
    const board::Group& group = rules.board.groups[row.group];
    const bool starts_group = last == nullptr || last->group != row.group;
    const bool starts_situation = starts_group || last->situation != row.situation;
    rows.push_back(starts_group ? Table::Row{group.name, group.top_price, solution.caps[row.group]}
                                : Table::Row(3));
    rows.back().insert(
        rows.back().end(),
        {std::string(starts_situation ? name_of(row.situation) : ""), cash_range(row),
         row.bid >= row.cash.most ? Cell("all") : row.bid, format_prices(row.interval)});
    last = &row;
  }
  return {{{"group"},
           {"list price"},
           {"formula's cap"},
           {"situation"},
           {"cash"},
           {"bid up to"},
           {"95% interval"}},
          std::move(rows)};
}

Section score_section(const Rules& rules, const BidSolution& solution) {
  const board::TableScore& first = solution.scores.front();
  std::vector<Table::Row> rows;
  for (const board::TableScore& score : solution.scores) {
    rows.push_back({score.rival, format_estimate(score.with_formula, kWinRate),
                    format_estimate(score.with_table, kWinRate), format_points(score.gain)});
  }
  return {
      "",
      {Paragraph{fmt::format(
           "With this table, {} wins {} against {} with the formula. An "
           "even share is {}.",
           solution.bot, win_rate_in_words(first.with_table),
           rules.seats() == 2 ? "one" : fmt::format("{} copies of itself", rules.seats() - 1),
           format_number(1 / static_cast<double>(rules.seats()), kWinRate))},
       Table({{"rivals"}, {"with the formula"}, {"with the table"}, {"gain in points"}},
             std::move(rows)),
       Paragraph{fmt::format("Win rates are estimates with 95% intervals, each from {} fresh games "
                             "with seats rotated and dice shared.",
                             with_commas(solution.score_games))}}};
}

}  // namespace

Table bid_rows(const Rules& rules, const BidSolution& solution) {
  std::vector<Table::Row> rows;
  for (const FittedRow& row : solution.rows) {
    const board::Group& group = rules.board.groups[row.group];
    rows.push_back({group.name, std::string(name_of(row.situation)), count_cell(row.players.least),
                    count_cell(row.players.most), row.cash.least,
                    row.cash.most == board::kAnyCash ? Cell() : row.cash.most, row.bid,
                    row.interval.lower, row.interval.upper, group.top_price,
                    solution.caps[row.group], count_cell(row.samples)});
  }
  return {{{"group"},
           {"situation"},
           {"min_players"},
           {"max_players"},
           {"min_cash"},
           {"max_cash"},
           {"bid"},
           {"lower"},
           {"upper"},
           {"list_price"},
           {"formula_cap"},
           {"samples"}},
          std::move(rows)};
}

Data::Object bids_data(const Rules& rules, const BidSolution& solution) {
  Data::Array scores;
  for (const board::TableScore& score : solution.scores) {
    scores.emplace_back(Data::Object{{"opponent", score.rival},
                                     {"players", rules.seats()},
                                     {"games", solution.score_games},
                                     {"with_formula", estimate_data(score.with_formula)},
                                     {"with_table", estimate_data(score.with_table)},
                                     {"gain", estimate_data(score.gain)}});
  }
  return {{"game", rules.spec()},  {"agent", solution.bot},   {"aggression", solution.aggression},
          {"seed", solution.seed}, {"games", solution.games}, {"win_rates", std::move(scores)}};
}

Document report_bids(const Rules& rules, const BidSolution& solution) {
  const Table all_rows = bid_rows(rules, solution);
  const Section table{
      "The bid table",
      {worth_chart(rules, solution), rows_for_screen(rules, solution),
       Paragraph{fmt::format(
           "Each bid is an estimate, from {} games in all, of the price up to which winning the "
           "lot "
           "beats letting a rival win it. The bidder holds none of the group (first), some "
           "(second) or "
           "all the rest (completing); or a rival that is still bidding holds all the rest "
           "(blocking). "
           "List price and cap are for the group's dearest lot, at an aggression of {}.{}",
           with_commas(solution.games), solution.aggression,
           rules.players ? "" : " --json and -o FILE.csv have the rows for 2 to 6 players.")}}};
  Document document{"solve",
                    rules.title() + ": what to bid",
                    {score_section(rules, solution), table},
                    bids_data(rules, solution),
                    all_rows};
  document.data.emplace_back("bids", records_of(all_rows));
  return with_opening_as_finding(std::move(document));
}

Document report_bid_export(const Rules& rules, const BidSolution& solution,
                           std::span<const WrittenFile> files) {
  std::vector<Table::Row> rows;
  for (const WrittenFile& file : files) rows.push_back({file.path, count_cell(file.bytes)});
  const Table written({{"path"}, {"bytes"}}, rows);
  Document document{"export",
                    fmt::format("{}: a bid table of {} rows", rules.title(), solution.rows.size()),
                    {score_section(rules, solution), {"Files", {written}}},
                    bids_data(rules, solution)};
  document.data.insert(document.data.end(),
                       {{"rows", solution.rows.size()}, {"files", records_of(written)}});
  return with_opening_as_finding(std::move(document));
}

}  // namespace standoff::reports
