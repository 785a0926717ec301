#include "games/common/csv.hpp"
#include "games/common/input_error.hpp"
#include "games/jokenpo/files/record_rows.hpp"

namespace standoff::jokenpo {
namespace {

struct SignalKeys {
  std::string decision_ms;
  std::string hover_ms;
  std::string switches;
  std::string path_px;
};

Signals read_signals_named(const JsonField& node, const SignalKeys& keys) {
  Signals signals;
  const auto read = [&](std::string_view key, double& number) {
    if (const std::optional<JsonField> value = node.find(key)) number = value->real(kSignalRange);
  };
  read(keys.decision_ms, signals.decision_ms);
  read(keys.switches, signals.switches);
  read(keys.path_px, signals.path_px);
  if (const std::optional<JsonField> hover = node.find(keys.hover_ms)) {
    signals.hover_ms = per_move_in(*hover, kSignalRange, 0);
  }
  return signals;
}

std::optional<TracedForecast> read_traced(const JsonField& node) {
  constexpr Range<double> kChance{0, 1 + 1e-9};
  if (!node.find("level") || !node.find("epsilon") || !node.find("q") || !node.find("ai_dist")) {
    return std::nullopt;
  }
  return TracedForecast{node["level"].real({0, 3}), node["epsilon"].real(kChance),
                        per_move_in(node["q"], kChance), per_move_in(node["ai_dist"], kChance)};
}

RecordRow read_traced_round(const JsonField& node) {
  RecordRow row{node.place()};
  if (const auto game = node.find("game")) row.game = game_name_of(game->text());
  if (const auto number = node.find("round")) row.number = number->integer(kRoundNumbers);
  row.round.player = move_in(node["player_move"]);
  row.is_against_ensemble = node.find("ai_move") || !node.find("opponent_move");
  row.round.opponent = move_in(node[row.is_against_ensemble ? "ai_move" : "opponent_move"]);
  if (const auto signals = node.find("signals")) row.round.signals = read_signals(*signals);
  row.round.traced = read_traced(node);
  return row;
}

RecordRow read_page_round(const JsonField& node) {
  return {.place = node.place(),
          .round = {
              .player = move_in(node["player"]),
              .opponent = move_in(node["ai"]),
              .signals = read_signals_named(node, {"decisionMs", "hoverMs", "switches", "path"})}};
}

std::vector<RecordRow> read_each(const JsonField& list, RecordRow (*read)(const JsonField&)) {
  std::vector<RecordRow> rows;
  for (const JsonField& item : list.items()) rows.push_back(read(item));
  return rows;
}

}  // namespace

Move move_in(const JsonField& field) {
  constexpr std::size_t kShown = 40;
  const std::string text = field.text();
  if (const std::optional<Move> move = to_move(text)) return *move;
  throw InputError("{} is \"{}\", which is no move; {}", field.place(), text.substr(0, kShown),
                   kHowToWriteMoves);
}

PerMove per_move_in(const JsonField& field, Range<double> range, std::optional<double> missing) {
  std::array<std::optional<double>, 3> given;
  for (const auto& [key, value] : field.members()) {
    const std::optional<Move> move = to_move(key);
    if (!move) throw InputError("{}: '{}' is no move; {}", field.place(), key, kHowToWriteMoves);
    if (given[index_of(*move)])
      throw InputError("{} has {} twice; keep one", field.place(), name_of(*move));
    given[index_of(*move)] = value.real(range);
  }
  PerMove numbers{};
  for (std::size_t move = 0; move < 3; ++move) {
    if (!given[move] && !missing) {
      throw InputError("{} lacks a number for {} ({}); add it", field.place(), kMoveNames[move],
                       kPortugueseNames[move]);
    }
    numbers[move] = given[move].value_or(missing.value_or(0));
  }
  return numbers;
}

Signals read_signals(const JsonField& node) {
  const SignalKeys keys{"decision_ms", "hover_ms", "switches", "path_px"};
  const std::array known{keys.decision_ms, keys.hover_ms, keys.switches, keys.path_px};
  for (const auto& [key, value] : node.members()) {
    if (std::ranges::count(known, key) == 0) {
      throw InputError("{}: unknown signal '{}'; {}", node.place(), key, suggest(key, known));
    }
  }
  return read_signals_named(node, keys);
}

std::vector<RecordRow> read_trace_lines(std::string_view text, const std::string& file) {
  require_csv_within({.lines = JsonField::kMostItems, .columns = text.size() + 1}, text, file);
  std::vector<RecordRow> rows;
  for (std::size_t number = 1; !text.empty(); ++number) {
    const std::size_t end = std::min(text.find('\n'), text.size() - 1);
    std::string_view line = trim(text.substr(0, end + 1));
    text.remove_prefix(end + 1);
    if (line.empty() || line.starts_with('#') || line.starts_with("//")) continue;
    if (line.ends_with("},")) line.remove_suffix(1);
    rows.push_back(read_traced_round(JsonField::parse(line, fmt::format("{}:{}", file, number))));
  }
  return rows;
}

std::vector<RecordRow> read_json_rows(const JsonField& root) {
  if (root.is_list()) return read_each(root, read_traced_round);
  if (const auto history = root.find("jkp_history")) {
    return read_each(history->unpacked(), read_page_round);
  }
  if (const auto rounds = root.find("rounds"); rounds && rounds->is_list())
    return read_each(*rounds, read_traced_round);
  root.refuse_other_kind("a record of jokenpo");
  return {read_traced_round(root)};
}

}  // namespace standoff::jokenpo
