#include "reports/render/plain_text.hpp"

#include <fmt/format.h>
#include <unicode/uchar.h>

#include <algorithm>

#include "games/common/text.hpp"

namespace standoff::reports {
namespace {

bool is_harmless(std::int32_t code) {
  const bool moves_text = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  const bool breaks_xml = code == 0xFFFE || code == 0xFFFF;
  return code >= 0 && u_charType(code) != U_CONTROL_CHAR && !moves_text && !breaks_xml;
}

}  // namespace

std::string printable(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const auto [code, bytes] = take_character(text);
    if (is_harmless(code)) {
      result += bytes;
    } else {
      for (const char byte : bytes)
        result += fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
    }
  }
  return result;
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    const std::int32_t code = take_character(text).code;
    const std::int32_t kind = u_getIntPropertyValue(code, UCHAR_EAST_ASIAN_WIDTH);
    if ((U_GET_GC_MASK(code) & (U_GC_MN_MASK | U_GC_ME_MASK | U_GC_CF_MASK)) != 0) continue;
    width += kind == U_EA_WIDE || kind == U_EA_FULLWIDTH ? 2 : 1;
  }
  return width;
}

Grid text_of(const Table& table, std::string (*escape)(std::string_view)) {
  const std::vector<Column>& columns = table.columns();
  Grid grid{{{}}, std::vector<bool>(columns.size())};
  for (const Column& column : columns) grid.lines.front().push_back(escape(column.name));
  table.for_each_row([&](const Table::Row& row) {
    std::vector<std::string>& line = grid.lines.emplace_back(columns.size());
    for (std::size_t index = 0; index < row.size(); ++index) {
      if (const auto* text = std::get_if<std::string>(&row[index])) {
        line[index] = escape(*text);
      } else if (const auto* count = std::get_if<std::int64_t>(&row[index])) {
        line[index] = std::to_string(*count);
        grid.is_numeric[index] = true;
      } else if (const auto* number = std::get_if<double>(&row[index])) {
        line[index] = format_number(*number, columns[index].format);
        grid.is_numeric[index] = true;
      }
    }
  });
  return grid;
}

Grid lay_out(const Table& table, std::string (*escape)(std::string_view)) {
  Grid grid = text_of(table, escape);
  for (std::size_t index = 0; index < grid.is_numeric.size(); ++index) {
    std::size_t width = 0;
    for (const auto& line : grid.lines) width = std::max(width, display_width(line[index]));
    for (auto& line : grid.lines) {
      std::string& cell = line[index];
      cell.insert(grid.is_numeric[index] ? 0 : cell.size(), width - display_width(cell), ' ');
    }
  }
  return grid;
}

Table table_of(const Figures& figures) {
  std::vector<Table::Row> rows;
  for (const Figure& figure : figures) rows.push_back({figure.label, figure.value, figure.basis});
  return {std::vector<Column>(3), std::move(rows)};
}

}  // namespace standoff::reports
