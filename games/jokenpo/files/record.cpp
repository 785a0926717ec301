#include "games/jokenpo/files/record.hpp"

#include <cmath>
#include <map>

#include "games/common/files.hpp"
#include "games/common/input_error.hpp"
#include "games/common/json.hpp"
#include "games/jokenpo/files/record_rows.hpp"

namespace standoff::jokenpo {
namespace {

/// The model learns from every round in order, so a repeated or missing one would mislead it.
RecordedGame put_in_order(std::vector<RecordRow> rows, std::int64_t first_number) {
  for (const RecordRow& row : rows) {
    if (row.number.has_value() != rows.front().number.has_value()) {
      throw InputError("{}: only some rounds of game '{}' have a number; number all or none",
                       row.place, row.game);
    }
  }
  std::ranges::stable_sort(rows, {}, &RecordRow::number);
  RecordedGame game{rows.front().game, {}};
  std::int64_t expected = rows.front().number.value_or(1);
  if (first_number <= 1 && expected > 1) {
    throw InputError("{}: game '{}' starts at round {}; add what is missing, or renumber",
                     rows.front().place, game.name, expected);
  }
  for (RecordRow& row : rows) {
    row.round.number = row.number.value_or(expected);
    if (row.round.number < expected) {
      throw InputError(
          "{}: game '{}' has round {} twice; remove one, or give each game its own name", row.place,
          game.name, row.round.number);
    }
    if (row.round.number > expected) {
      throw InputError("{}: game '{}' goes from round {} to {}; add what is missing, or renumber",
                       row.place, game.name, expected - 1, row.round.number);
    }
    game.rounds.push_back(row.round);
    ++expected;
  }
  return game;
}

std::vector<RecordedGame> group_by_game(std::vector<RecordRow> rows) {
  std::map<std::string, std::size_t> places;
  std::vector<std::vector<RecordRow>> groups;
  // A whole file may start late, to go on from a saved state.
  std::int64_t first_number = kRoundNumbers.most;
  for (RecordRow& row : rows) {
    first_number = std::min(first_number, row.number.value_or(first_number));
    const auto [place, is_new] = places.try_emplace(row.game, groups.size());
    if (is_new) groups.emplace_back();
    groups[place->second].push_back(std::move(row));
  }
  std::vector<RecordedGame> games;
  for (std::vector<RecordRow>& group : groups)
    games.push_back(put_in_order(std::move(group), first_number));
  return games;
}

enum class Layout : std::uint8_t { Csv, JsonLines, Json };

Layout layout_of(std::string_view text, const std::filesystem::path& path) {
  const std::string extension = lower_case(path.extension().string());
  const bool is_named_lines = extension == ".jsonl" || extension == ".ndjson";
  text = trim(text);
  if (!is_named_lines && extension != ".json" && !text.starts_with('{') &&
      !text.starts_with("[{") && !text.starts_with("[\n")) {
    return Layout::Csv;
  }
  if (is_json(text)) return Layout::Json;
  const std::size_t end = text.find('\n');
  const bool has_whole_line = end != text.npos && is_json(text.substr(0, end));
  return is_named_lines || has_whole_line ? Layout::JsonLines : Layout::Json;
}

std::optional<Rules> rules_of(const JsonField& root) {
  if (!root.is_kind("play")) return std::nullopt;
  const std::string spec = root["game"].text();
  const Named named = split_options(spec);
  if (named.name != "jokenpo") {
    throw InputError("{} is a record of {}, not of jokenpo; name that game", root.place(), spec);
  }
  return Rules::read(named.options);
}

}  // namespace

std::string game_name_of(std::string_view text) {
  constexpr double kLargest = 1e9;
  const double number = to_real(replace_all(text, ",", ".")).value_or(-1);
  const bool is_whole = number >= 0 && number <= kLargest && number == std::floor(number);
  return is_whole ? std::to_string(std::llround(number)) : std::string(text);
}

Record read_record(const std::filesystem::path& path, const FileReader& reader,
                   std::string_view named_columns) {
  const std::string text = reader.text(path);
  Record record{path.string(), {}};

  const Layout layout = layout_of(text, path);
  if (layout != Layout::Csv && !named_columns.empty()) {
    throw InputError("--columns is for a sheet, and {} is JSON; leave it out", record.source);
  }
  std::vector<RecordRow> rows;
  if (layout == Layout::Json) {
    const JsonField root = JsonField::parse(text, record.source).unpacked();
    record.rules = rules_of(root);
    record.is_from_page = root.is_object() && root.find("jkp_history");
    rows = read_json_rows(root);
  } else {
    rows = layout == Layout::Csv ? read_csv_rows(text, record.source, named_columns)
                                 : read_trace_lines(text, record.source);
  }
  if (rows.empty()) throw InputError("{} has no rounds; add some", record.source);
  record.follows_opponent = std::ranges::all_of(rows, &RecordRow::is_against_ensemble);
  record.games = group_by_game(std::move(rows));
  return record;
}

}  // namespace standoff::jokenpo
