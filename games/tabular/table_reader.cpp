#include "games/tabular/table_reader.hpp"

#include <nlohmann/json.hpp>

#include "games/common/files.hpp"
#include "games/common/input_error.hpp"
#include "games/common/text.hpp"
#include "games/tabular/table_columns.hpp"

namespace standoff::tabular {
namespace {

using nlohmann::json;

constexpr int kFormat = 1;
constexpr std::size_t kMostTitleLines = 1000;

void require_known_format(const std::string& name, std::int64_t format) {
  if (format > kFormat)
    throw InputError("{} has format {}, which needs a newer standoff", name, format);
}

/// The first line of an exported table: "# standoff table (format 1) for seat 2 of ...".
void read_export_header(std::string_view text, TableFile& table) {
  constexpr std::string_view kStart = "standoff table (format ";
  const std::string_view line = text.substr(0, text.find('\n'));
  const std::size_t start = line.find(kStart);
  if (start == std::string_view::npos) return;
  const std::string_view rest = line.substr(start + kStart.size());
  require_known_format(table.name, to_integer(rest.substr(0, rest.find(')'))).value_or(kFormat));
  table.seat = rest.find("for seat 2") == std::string_view::npos ? Player::First : Player::Second;
}

TableFile read_csv(const std::string& text, const Legend& legend, const std::string& name) {
  // The header is the row, under any separator, in which the most columns mean something.
  TableColumns columns({.line = 1, .cells = {}}, legend, name);
  char separator = ',';
  std::size_t header_line = 0;
  for (const char candidate : kCsvSeparators) {
    for_each_csv_row(text, candidate, [&](const CsvRow& row) {
      const TableColumns reading(row, legend, name);
      if (reading.recognised() > columns.recognised()) {
        std::tie(columns, separator, header_line) = std::tuple(reading, candidate, row.line);
      }
      return row.line < kMostTitleLines;
    });
  }

  TableFile table = columns.begin_table();
  read_export_header(text, table);
  for_each_csv_row(text, separator, [&](const CsvRow& row) {
    if (row.line > header_line) columns.add_row(row, table);
    return true;
  });
  return table;
}

std::string cell_text(const json& value) {
  if (value.is_null()) return "";
  return value.is_string()      ? value.get<std::string>()
         : value.is_primitive() ? value.dump()
                                : "[...]";
}

/// A row is a list in the order of `columns`, or an object with those keys.
CsvRow cells_of(const json& row, const CsvRow& header, std::size_t number) {
  CsvRow cells{number, {}};
  if (row.is_object()) {
    for (const std::string& column : header.cells) {
      cells.cells.push_back(row.contains(column) ? cell_text(row[column]) : "");
    }
  } else {
    for (const json& cell : row) cells.cells.push_back(cell_text(cell));
  }
  return cells;
}

CsvRow header_of(const json& root, const json& rows) {
  CsvRow header{1, {}};
  if (root.contains("columns")) return cells_of(root["columns"], header, 1);
  for (const json& row : rows) {
    for (auto member = row.begin(); row.is_object() && member != row.end(); ++member) {
      if (std::ranges::count(header.cells, member.key()) == 0) header.cells.push_back(member.key());
    }
  }
  return header;
}

TableFile read_json(const std::string& text, const Legend& legend, const std::string& name) {
  json root;
  try {
    root = json::parse(text, nullptr, true, /*ignore_comments=*/true);
  } catch (const json::exception& error) {
    const std::string_view message = error.what();
    throw InputError("{} is not valid JSON: {}", name, message.substr(message.find(' ') + 1));
  }
  if (root.contains("format") && root["format"].is_number())
    require_known_format(name, root["format"]);
  const json& rows = root.contains("rows") ? root["rows"] : root;
  if (!rows.is_array()) {
    throw InputError("{} holds no table; write one with 'export' or with 'solve -o FILE.csv'",
                     name);
  }

  const CsvRow header = header_of(root, rows);
  const TableColumns columns(header, legend, name + ", row");
  TableFile table = columns.begin_table();
  for (std::size_t field = 0; root.contains("cap") && field < legend.fields.size(); ++field) {
    table.is_capped[field] = legend.holds_integers(field);
  }
  if (root.contains("seat")) table.seat = root["seat"] == 2 ? Player::Second : Player::First;
  for (std::size_t index = 0; index < rows.size(); ++index) {
    const CsvRow row = cells_of(rows[index], header, index + 1);
    if (!row.cells.empty()) columns.add_row(row, table);
  }
  return table;
}

}  // namespace

TableFile read_table(const std::filesystem::path& path, const Legend& legend) {
  const std::string text = read_text(path);
  TableFile table = lower_case(path.extension().string()) == ".json"
                        ? read_json(text, legend, path.string())
                        : read_csv(text, legend, path.string());
  if (table.rows.empty())
    throw InputError("{} has a header but no rows for this game", path.string());
  return table;
}

}  // namespace standoff::tabular
