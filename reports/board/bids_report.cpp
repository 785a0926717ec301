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
  return row.cash.most == board::kAnyCash ? fmt::format("{} up", row.cash.least)
                                          : fmt::format("{} to {}", row.cash.least, row.cash.most);
}

/// A line for each group and situation, with a column for each band of cash.
Table rows_for_screen(const Rules& rules, const BidSolution& solution) {
  std::vector<Column> columns{{"group"}, {"list price"}, {"formula's cap"}, {"situation"}};
  std::vector<Table::Row> rows;
  std::optional<std::size_t> last_group;
  for (const FittedRow& row : solution.rows) {
    if (!row.fits(row.cash.least, rules.seats())) continue;
    const board::Group& group = rules.board.groups[row.group];
    if (row.band == 0) {
      rows.push_back(std::exchange(last_group, row.group) != row.group
                         ? Table::Row{group.name, group.top_price, solution.caps[row.group]}
                         : Table::Row(3));
      rows.back().emplace_back(std::string(name_of(row.situation)));
    }
    if (rows.size() == 1) columns.push_back({"cash " + cash_range(row)});
    rows.back().push_back(row.bid >= row.cash.most ? Cell("all") : row.bid);
  }
  return {std::move(columns), std::move(rows)};
}

Section table_section(const Rules& rules, const BidSolution& solution) {
  return {"The bid table",
          {worth_chart(rules, solution), rows_for_screen(rules, solution),
           Paragraph{fmt::format(
               "The most to bid among {} players; 'all' means all of the bidder's cash. The bids "
               "start from estimates of what each lot is worth, and are tuned on the win rate, in "
               "about {} games in all. The bidder holds none of the group (first), some (second) "
               "or all the rest (completing); or a rival that is still bidding holds all the rest "
               "(blocking). List price and cap are for the group's dearest "
               "lot, at an aggression of {}. The JSON and CSV files have each row's worth with its "
               "interval{}.",
               rules.seats(), with_commas(solution.games), solution.aggression,
               rules.players ? "" : ", and the rows for 2 to 6 players")}}};
}

Section defence_section(const BidSolution& solution) {
  std::vector<board::TableScore> scores = solution.scores;
  std::ranges::stable_sort(scores, {}, &board::TableScore::players);
  std::vector<Table::Row> rows;
  bool has_settled = true;
  for (const board::TableScore& score : scores) {
    if (!score.defence) continue;
    rows.push_back({count_cell(score.players), format_points(score.gain),
                    format_points(score.defence->other_table),
                    format_points(score.defence->informed)});
    has_settled = has_settled && score.defence->has_settled;
  }
  return {
      "How hard it is to beat",
      {Table({{"players"},
              {"gain over the formula"},
              {"another table gains"},
              {"one who knows it gains"}},
             std::move(rows)),
       Paragraph{
           fmt::format(
               "In points of win rate, as estimates with 95% intervals from fresh games. The last "
               "two "
               "columns are against rivals that all bid from the table: what the best other table "
               "found gains, and what it gains if it also pushes each price up to a rival's known "
               "limit. A better response may exist.{}",
               has_settled ? "" : " Tuning had too few games to settle.")}
           .with_hint(has_settled ? "" : "Raise --games or --effort.")}};
}

Section score_section(const Rules& rules, const BidSolution& solution) {
  const board::TableScore& first = solution.scores.front();
  std::vector<Table::Row> rows;
  for (const board::TableScore& score : solution.scores) {
    if (score.players != rules.seats()) continue;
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
                    row.worth.value, row.worth.interval.lower, row.worth.interval.upper,
                    group.top_price, solution.caps[row.group], count_cell(row.samples)});
  }
  return {{{"group"},
           {"situation"},
           {"min_players"},
           {"max_players"},
           {"min_cash"},
           {"max_cash"},
           {"bid"},
           {"worth"},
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
    Data::Object record{{"opponent", score.rival},
                        {"players", score.players},
                        {"games", solution.score_games},
                        {"with_formula", estimate_data(score.with_formula)},
                        {"with_table", estimate_data(score.with_table)},
                        {"gain", estimate_data(score.gain)}};
    if (const auto& defence = score.defence) {
      record.insert(record.end(), {{"other_table_gain", estimate_data(defence->other_table)},
                                   {"informed_gain", estimate_data(defence->informed)},
                                   {"settled", defence->has_settled}});
    }
    scores.emplace_back(std::move(record));
  }
  return {{"game", rules.spec()},  {"agent", solution.bot},   {"aggression", solution.aggression},
          {"seed", solution.seed}, {"games", solution.games}, {"win_rates", std::move(scores)}};
}

Document report_bids(const Rules& rules, const BidSolution& solution) {
  const Table all_rows = bid_rows(rules, solution);
  Document document{
      "solve",
      rules.title() + ": what to bid",
      {score_section(rules, solution), defence_section(solution), table_section(rules, solution)},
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
                    {score_section(rules, solution),
                     defence_section(solution),
                     table_section(rules, solution),
                     {"Files", {written}}},
                    bids_data(rules, solution)};
  document.data.insert(document.data.end(),
                       {{"rows", solution.rows.size()}, {"files", records_of(written)}});
  return with_opening_as_finding(std::move(document));
}

}  // namespace standoff::reports
