#include "games/tables/policy_table.hpp"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "games/common/files.hpp"
#include "games/common/input_error.hpp"
#include "games/common/json.hpp"
#include "games/common/resources.hpp"
#include "games/common/text.hpp"
#include "games/tables/table_columns.hpp"

namespace standoff::tables {
namespace {

using nlohmann::json;

constexpr CsvSize kLargestTable{.lines = 20'000'000, .columns = 20'000};

/// A row takes time for each of its columns, and memory for each field and action of the game.
void require_room_for_rows(std::size_t rows, const TableColumns& columns, const Legend& legend,
                           const std::string& name) {
  constexpr double kMostTableCells = 300'000'000;
  constexpr double kBytesPerRow = 160;
  constexpr double kBytesPerCell = 16;
  const std::size_t stored = legend.fields.size() + legend.actions.size();
  const std::size_t width = std::max(columns.size(), stored);
  const auto count = static_cast<double>(rows);
  if (count * static_cast<double>(width) > kMostTableCells) {
    throw InputError("{} has {} rows of {} cells, beyond the limit of {} in all; leave some out",
                     name, with_commas(rows), with_commas(width), describe_count(kMostTableCells));
  }
  require_memory(name, count * (kBytesPerRow + kBytesPerCell * static_cast<double>(stored)),
                 "leave out some rows");
}

/// In a table that a person typed, a word that is nearly one of the game's is a slip.
void refuse_misspelt_values(const TableFile& table, const Legend& legend) {
  // Each word is compared with all of its field's, so only a field with few is worth the time.
  constexpr std::size_t kMostWords = 1000;
  std::set<std::pair<std::size_t, std::string_view>> seen;
  for (const auto& [line, field, value] : table.passed_over) {
    if (to_csv_number(value) || legend.values[field].size() > kMostWords ||
        seen.size() > kMostWords || !seen.emplace(field, value).second) {
      continue;
    }
    std::vector<std::string> words;
    for (const Scalar& known : legend.values[field]) words.push_back(spell(known));
    if (!is_near_miss(value, words)) continue;
    throw InputError("{}:{}: {} is never '{}' in this game; {}", table.name, line,
                     legend.fields[field], value, suggest(value, words));
  }
}

/// If the row for a field's largest number was passed over, no smaller one may inherit its `+`.
void drop_caps_passed_over(TableFile& table, const Legend& legend) {
  Coordinates tops(legend.fields.size());
  for (const TableFile::Row& row : table.rows) {
    std::ranges::transform(tops, row.coordinates, tops.begin(), std::ranges::max);
  }
  std::map<std::size_t, std::pair<std::int64_t, std::size_t>> largest;
  for (const auto& [line, field, value] : table.passed_over) {
    const std::optional<std::int64_t> number = to_integer(value);
    if (!number || !table.is_capped[field] || Scalar(*number) < legend.value_of(field, tops[field]))
      continue;
    auto& known = largest.try_emplace(field, *number, line).first->second;
    if (*number > known.first) known = {*number, line};
  }
  for (const auto& [field, row] : largest) {
    table.is_capped[field] = false;
    const auto next = std::ranges::upper_bound(legend.values[field], Scalar(row.first));
    if (next == legend.values[field].end()) continue;
    throw InputError("{}:{}: {} is never {} in this game; start the row at {}+", table.name,
                     row.second, legend.fields[field], row.first, text_of(*next));
  }
}

TableFile read_csv(const std::string& text, const Legend& legend, const std::string& name) {
  const std::optional<std::string_view> stamp = read_table_stamp(text, name);
  const HeadedSheet sheet(text, name, kLargestTable, [&](const CsvRow& row) {
    return TableColumns(row, legend, name).recognised();
  });
  const TableColumns columns(sheet.header(), legend, name);
  TableFile table = columns.begin_table();
  require_room_for_rows(sheet.most_rows(), columns, legend, name);
  if (stamp) {
    table.seat = stamp->find("for seat 2") == stamp->npos ? Player::First : Player::Second;
  }
  sheet.for_each_row([&](const CsvRow& row) { columns.add_row(row, table); });
  if (!stamp && !columns.has_values()) refuse_misspelt_values(table, legend);
  return table;
}

/// A row is a list in the order of `columns`, or an object with those keys.
CsvRow cells_of(const json& row, const CsvRow& header, std::size_t number) {
  CsvRow cells{number, {}};
  if (row.is_object()) {
    for (const std::string& column : header.cells) {
      cells.cells.push_back(row.contains(column) ? json_text(row[column]) : "");
    }
  } else {
    for (const json& cell : row) cells.cells.push_back(json_text(cell));
  }
  return cells;
}

CsvRow header_of(const json& root, const json& rows, const std::string& name) {
  const auto require_few = [&](std::size_t columns) {
    if (columns <= kLargestTable.columns) return;
    throw InputError("{} has more than the limit of {} columns; leave some out", name,
                     with_commas(kLargestTable.columns));
  };
  CsvRow header{1, {}};
  if (root.contains("columns")) {
    require_few(root["columns"].size());
    header = cells_of(root["columns"], header, 1);
  }
  std::set<std::string, std::less<>> seen(header.cells.begin(), header.cells.end());
  for (const json& row : rows) {
    for (auto member = row.begin(); row.is_object() && member != row.end(); ++member) {
      if (seen.insert(member.key()).second) header.cells.push_back(member.key());
      require_few(seen.size());
    }
  }
  return header;
}

/// `cap` is one number for all fields, or an object with those that have one.
bool has_cap(const json& root, const std::string& field) {
  const auto cap = root.find("cap");
  if (cap == root.end()) return false;
  return cap->is_object() ? cap->contains(field) : !cap->is_null() && *cap != false;
}

TableFile read_json(const std::string& text, const Legend& legend, const std::string& name) {
  const json root = parse_json(text, name);
  require_known_json_format(root, name);
  const json& rows = root.contains("rows") ? root["rows"] : root;
  if (!rows.is_array()) {
    throw InputError("{} holds no table; write one with 'export' or with 'solve -o FILE.csv'",
                     name);
  }

  const CsvRow header = header_of(root, rows, name);
  const TableColumns columns(header, legend, name + ", row");
  TableFile table = columns.begin_table();
  require_room_for_rows(rows.size(), columns, legend, name);
  for (std::size_t field = 0; field < legend.fields.size(); ++field) {
    table.is_capped[field] = legend.holds_integers(field) && has_cap(root, legend.fields[field]);
  }
  if (root.contains("seat") && !root["seat"].is_null()) {
    const std::string seat = json_text(root["seat"]);
    if (to_real(seat) != 1 && to_real(seat) != 2) {
      throw InputError("{}: seat must be 1 or 2, not '{}'", name, seat);
    }
    table.seat = to_real(seat) == 2 ? Player::Second : Player::First;
  }
  for (std::size_t index = 0; index < rows.size(); ++index) {
    const CsvRow row = cells_of(rows[index], header, index + 1);
    const bool is_blank = std::ranges::all_of(row.cells, &std::string::empty);
    if (!is_blank) columns.add_row(row, table);
  }
  if (!root.contains("kind")) refuse_misspelt_values(table, legend);
  return table;
}

}  // namespace

TableFile read_table(const std::filesystem::path& path, const FileReader& reader,
                     const Legend& legend) {
  const std::string text = reader.text(path);
  TableFile table = lower_case(path.extension().string()) == ".json"
                        ? read_json(text, legend, path.string())
                        : read_csv(text, legend, path.string());
  if (table.rows.empty() && !table.passed_over.empty()) {
    const auto& [line, field, value] = table.passed_over.front();
    throw InputError("{} has no rows for this game; on line {}, the game has no {} {}",
                     path.string(), line, legend.fields[field], excerpt(value));
  }
  if (table.rows.empty())
    throw InputError("{} has a header but no rows for this game", path.string());
  drop_caps_passed_over(table, legend);
  return table;
}

}  // namespace standoff::tables
