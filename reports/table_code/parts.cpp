#include "reports/table_code/parts.hpp"

#include <fmt/format.h>

#include "reports/figures.hpp"
#include "reports/render/plain_text.hpp"
#include "reports/tabular_parts.hpp"

namespace standoff::reports {
namespace {

std::string comment_lines(std::string_view comment, const std::vector<std::string>& lines) {
  std::string text;
  for (const std::string& line : lines) text += fmt::format("{} {}\n", comment, printable(line));
  return text;
}

}  // namespace

std::string header(const tabular::ExportedTable& exported, std::string_view comment) {
  const Figure figure = exact_or_proven("", exported.exploitability);
  return comment_lines(
      comment, {fmt::format("standoff table (format 1) for seat {} of {}",
                            seat_number(exported.seat), exported.legend.spec),
                fmt::format("Exploitability as written: {} ({})", figure.value, figure.basis),
                "That is what a best response gains per game beyond the game's value.",
                "This file is yours. The licence of standoff does not apply to it."});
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
  for (const tabular::ActionName& action : legend.actions) symbols += action.symbol;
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
