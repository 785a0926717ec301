#include "reports/table_code/parts.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "reports/figures.hpp"
#include "reports/render/plain_text.hpp"
#include "reports/tabular/parts.hpp"

namespace standoff::reports {
namespace {

std::string comment_lines(std::string_view comment, const std::vector<std::string>& lines) {
  std::string text;
  for (const std::string& line : lines) text += fmt::format("{} {}\n", comment, printable(line));
  return text;
}

}  // namespace

std::string table_heading(const tabular::Legend& legend, Player seat, std::string_view comment) {
  return comment_lines(comment, {fmt::format("standoff table (format 1) for seat {} of {}",
                                             seat_number(seat), legend.spec)});
}

std::string csv_text(const Table& table, DecimalMark mark) {
  std::string text;
  render_csv(table, mark, [&](std::string_view piece) { text += piece; });
  return text;
}

void add_columns_and_rows(Data::Object& data, const Table& table) {
  Data::Array names;
  for (const Column& column : table.columns()) names.emplace_back(column.name);
  Data::Array rows;
  table.for_each_row([&](const Table::Row& row) {
    Data::Array cells;
    for (const Cell& cell : row) cells.push_back(cell_data(cell));
    rows.emplace_back(std::move(cells));
  });
  data.emplace_back("columns", std::move(names));
  data.emplace_back("rows", std::move(rows));
}

std::string header(const tabular::ExportedTable& exported, std::string_view comment) {
  const Figure figure = exact_or_proven("", exported.exploitability, exported.payoff_magnitude);
  std::vector<std::string> lines{
      fmt::format("Exploitability as written: {} ({})", figure.value, figure.basis),
      "That is what a best response gains per game beyond the game's value."};
  if (exported.against) {
    const Figure payoff = exact_or_proven("", exported.against->payoff, exported.payoff_magnitude);
    lines.push_back(fmt::format("Mean payoff against {}: {} ({})", exported.against->agent,
                                payoff.value, payoff.basis));
  }
  lines.emplace_back("This file is yours. The licence of standoff does not apply to it.");
  return table_heading(exported.legend, exported.seat, comment) + comment_lines(comment, lines);
}

std::string layout_comment(const tabular::ExportedTable& exported, std::string_view comment) {
  return comment_lines(
      comment,
      {fmt::format("One line for each ({}), both from 0 to {}; more counts as {}.",
                   list_fields(exported.legend, "{}"), exported.table.cap, exported.table.cap),
       fmt::format("A row is the turn from which it holds, then weights for {}.",
                   action_names(exported.legend))});
}

std::string cell_lines(const tabular::CompactTable& table, std::string_view indent, Brackets cell,
                       Brackets row) {
  std::string text;
  for (const auto& rows : table.cells) {
    std::vector<std::string> parts;
    for (const tabular::CompactTable::Row& entry : rows) {
      parts.push_back(fmt::format("{}{},{:.0f}{}", row.open, entry.from_turn,
                                  fmt::join(entry.weights, ","), row.close));
    }
    text += fmt::format("{}{}{}{},\n", indent, cell.open, fmt::join(parts, ","), cell.close);
  }
  return text;
}

std::string list_fields(const tabular::Legend& legend, std::string_view pattern) {
  std::vector<std::string> parts;
  for (const std::string& field : legend.fields) {
    parts.push_back(fmt::format(fmt::runtime(pattern), field));
  }
  return fmt::format("{}", fmt::join(parts, ", "));
}

std::string cell_index(const tabular::ExportedTable& exported, std::string_view clamp) {
  std::string index;
  std::size_t terms = 0;
  for (const std::string& field : exported.legend.fields) {
    if (terms > 1) index = fmt::format("({})", index);
    if (terms++ > 0) index += fmt::format(" * {} + ", exported.table.cap + 1);
    index += fmt::format(fmt::runtime(clamp), field);
  }
  return index;
}

std::string action_symbols(const tabular::Legend& legend) {
  std::string symbols;
  for (const tabular::ActionName& action : legend.actions)
    symbols += tabular::text_of(action.symbol);
  return symbols;
}

std::string action_names(const tabular::Legend& legend) {
  std::string names;
  for (const tabular::ActionName& action : legend.actions) {
    names += (names.empty() ? "" : ", ") + action.name;
  }
  return names;
}

}  // namespace standoff::reports
