#include "games/matrix/files/strategy_file.hpp"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "games/common/csv.hpp"
#include "games/common/files.hpp"
#include "games/common/input_error.hpp"
#include "games/common/json.hpp"
#include "games/common/text.hpp"

namespace standoff::matrix_game {
namespace {

constexpr CsvSize kLargestStrategy{.lines = 5'000'000, .columns = 1000};

std::optional<std::size_t> read_stated_seat(const std::string& place, std::string_view text) {
  constexpr double kMostSeats = 100;
  if (text.empty()) return std::nullopt;
  const double number = to_real(text).value_or(0);
  if (number >= 1 && number <= kMostSeats && number == std::floor(number))
    return static_cast<std::size_t>(number) - 1;
  throw InputError("{}: the seat must be a number such as 1 or 2, not {}", place, excerpt(text));
}

bool is_json(const std::filesystem::path& path) {
  return lower_case(path.extension().string()) == ".json";
}

/// Empty if the row has no such cell.
std::string cell_under(std::string_view name, const CsvRow& header, const CsvRow& row) {
  const auto index = static_cast<std::size_t>(std::ranges::find(header.cells, name, lower_case) -
                                              header.cells.begin());
  return index < std::min(header.cells.size(), row.cells.size()) ? row.cells[index] : "";
}

std::vector<StatedChance> read_listed_csv(std::string_view text, const std::string& file) {
  static_cast<void>(read_table_stamp(text, file));
  const HeadedSheet sheet(text, file, kLargestStrategy, [](const CsvRow& row) {
    return cell_under("action", row, row).empty() || cell_under("probability", row, row).empty()
               ? 0U
               : 1U;
  });
  std::vector<StatedChance> chances;
  if (sheet.header().cells.empty()) return chances;
  sheet.for_each_row([&](const CsvRow& row) {
    const auto cell = [&](std::string_view name) { return cell_under(name, sheet.header(), row); };
    if ((is_csv_comment(row) && cell("probability").empty()) || to_real(cell("equilibrium")) > 1)
      return;
    const std::string place = fmt::format("{}, line {}", file, row.line);
    if (cell("action").empty()) throw InputError("{} names no action; add its name", place);
    chances.push_back({clean_label(cell("action")), cell("probability"), place,
                       read_stated_seat(place, cell("seat"))});
  });
  return chances;
}

std::vector<StatedChance> read_listed_json(const std::string& text, const std::string& file) {
  const nlohmann::json root = parse_json(text, file);
  require_known_json_format(root, file);
  std::vector<StatedChance> chances;
  const std::optional<std::size_t> seat =
      root.contains("seat") ? read_stated_seat(file, json_text(root["seat"])) : std::nullopt;
  const auto add = [&](const nlohmann::json& strategy, const std::string& key,
                       std::optional<std::size_t> owner) {
    if (!strategy.is_object()) return;
    for (const auto& item : strategy.items()) {
      chances.push_back({item.key(), json_text(item.value()),
                         fmt::format("{}: {}.{}", file, key, item.key()), owner});
    }
  };
  if (root.contains("strategy")) add(root["strategy"], "strategy", seat);
  if (seat && *seat < 2 && root.contains("opponent_strategy"))
    add(root["opponent_strategy"], "opponent_strategy", 1 - *seat);
  if (!root.contains("strategies") || !root["strategies"].is_array()) return chances;
  for (std::size_t index = 0; index < root["strategies"].size(); ++index)
    add(root["strategies"][index], fmt::format("strategies[{}]", index), index);
  return chances;
}

}  // namespace

std::vector<StatedChance> find_stated_chances(const std::filesystem::path& path,
                                              const FileReader& reader) {
  const std::string text = reader.text(path);
  return is_json(path) ? read_listed_json(text, path.string())
                       : read_listed_csv(text, path.string());
}

std::vector<StatedChance> read_strategy_file(const std::filesystem::path& path,
                                             const FileReader& reader) {
  std::vector<StatedChance> chances = find_stated_chances(path, reader);
  if (chances.empty()) {
    throw InputError("{} holds no strategy; it needs {}, as 'export' writes", path.string(),
                     is_json(path) ? R"("strategy": {"ACTION": PROBABILITY, ...})"
                                   : "rows below the columns action and probability");
  }
  return chances;
}

}  // namespace standoff::matrix_game
