#include <cctype>
#include <cmath>

#include "games/common/csv.hpp"
#include "games/common/input_error.hpp"
#include "games/common/options.hpp"
#include "games/jokenpo/files/record_rows.hpp"

namespace standoff::jokenpo {
namespace {

enum class Field : std::uint8_t {
  Game,
  Round,
  Player,
  Opponent,
  Ensemble,
  DecisionMs,
  HoverRock,
  HoverPaper,
  HoverScissors,
  Switches,
  PathPx,
};
constexpr std::size_t kFields = 11;

/// By field, the headings that mean it, in letters only. An earlier one wins over a later one.
constexpr std::array<std::array<std::string_view, 7>, kFields> kHeadings{{
    {"game", "gameid", "session", "match", "jogo", "partida"},
    {"round", "roundindex", "roundnumber", "turn", "rodada"},
    {"playermove", "humanmove", "move", "jogada", "player", "human", "jogador"},
    {"opponentmove", "botmove", "opponent", "bot", "oponente"},
    {"aimove", "ai", "ia"},
    {"decisionms"},
    {"hoverrockms", "hovermsrock"},
    {"hoverpaperms", "hovermspaper"},
    {"hoverscissorsms", "hovermsscissors"},
    {"switches"},
    {"pathpx"},
}};

/// As --columns spells them.
constexpr std::array<std::string_view, kFields> kFieldNames{
    "game",        "round",         "player_move",    "opponent_move",     "ai_move",
    "decision_ms", "hover_rock_ms", "hover_paper_ms", "hover_scissors_ms", "switches",
    "path_px"};

std::string letters_of(std::string_view heading) {
  std::string letters = fold_case(heading);
  std::erase_if(letters, [](unsigned char c) { return c < 0x80 && std::isalnum(c) == 0; });
  return letters;
}

class RecordColumns {
 public:
  /// The columns that the user has `named` come first, and the rest go by their usual headings.
  RecordColumns(CsvRow header, const Options& named, std::string_view file)
      : header_(std::move(header)), named_(named), file_(file) {
    for (const std::string& cell : header_.cells) keys_.push_back(letters_of(cell));
    for (std::size_t field = 0; field < kFields; ++field) {
      if (const auto heading = named.text(kFieldNames[field])) claim(field, letters_of(*heading));
    }
    for (std::size_t field = 0; field < kFields; ++field) {
      if (named.text(kFieldNames[field])) continue;
      for (const std::string_view heading : kHeadings[field]) claim(field, heading);
    }
  }

  [[nodiscard]] std::size_t count_known() const {
    return has(Field::Player) ? kFields - static_cast<std::size_t>(std::ranges::count(
                                              columns_, std::optional<std::size_t>()))
                              : 0;
  }

  void require_clear() const {
    for (std::size_t field = 0; field < kFields; ++field) {
      const std::optional<std::string> heading = named_.text(kFieldNames[field]);
      const bool is_needed =
          static_cast<Field>(field) == Field::Player || (heading && has(Field::Player));
      if (columns_[field] || !is_needed) continue;
      throw InputError(
          "{}:{}: no column is called {}; start with a header such as "
          "game,round,player_move,opponent_move, or name yours with --columns {}=HEADING",
          file_, header_.line, heading.value_or("player_move"), kFieldNames[field]);
    }
    for (const std::optional<std::size_t>& column : columns_) {
      if (column && std::ranges::count(keys_, keys_[*column]) > 1) {
        throw InputError("{}:{}: two columns are called '{}'; keep one", file_, header_.line,
                         header_.cells[*column]);
      }
    }
  }

  [[nodiscard]] RecordRow read(const CsvRow& cells) const {
    RecordRow row{fmt::format("{}:{}", file_, cells.line)};
    if (cells.cells.size() > keys_.size()) {
      throw InputError("{}: {} cells under {} headings; remove some, or add their headings",
                       row.place, cells.cells.size(), keys_.size());
    }
    row.round.player = move(cells, Field::Player);
    row.is_against_ensemble = has(Field::Ensemble);
    const Field opponent = row.is_against_ensemble ? Field::Ensemble : Field::Opponent;
    if (has(opponent)) row.round.opponent = move(cells, opponent);
    if (has(Field::Game)) row.game = game_name_of(cell(cells, Field::Game));
    if (row.game.empty() || is_spreadsheet_error(row.game))
      refuse(cells, Field::Game, "the game's name or number");
    if (has(Field::Round)) {
      const double number = amount(cells, Field::Round, -1);
      if (number < 0 || number != std::floor(number)) refuse(cells, Field::Round, "a whole number");
      row.number = static_cast<std::int64_t>(number);
    }
    row.round.signals = {amount(cells, Field::DecisionMs, Signals().decision_ms),
                         {amount(cells, Field::HoverRock, 0), amount(cells, Field::HoverPaper, 0),
                          amount(cells, Field::HoverScissors, 0)},
                         amount(cells, Field::Switches, 0),
                         amount(cells, Field::PathPx, 0)};
    return row;
  }

 private:
  void claim(std::size_t field, std::string_view heading) {
    const auto column = static_cast<std::size_t>(std::ranges::find(keys_, heading) - keys_.begin());
    if (columns_[field] || heading.empty() || column == keys_.size() ||
        std::ranges::count(columns_, column) > 0)
      return;
    columns_[field] = column;
  }

  [[nodiscard]] bool has(Field field) const {
    return columns_[static_cast<std::size_t>(field)].has_value();
  }

  [[nodiscard]] std::string_view cell(const CsvRow& row, Field field) const {
    const std::size_t column = columns_[static_cast<std::size_t>(field)].value_or(row.cells.size());
    std::string_view text = row.cell(column);
    if (text.starts_with('\'')) text.remove_prefix(1);  // A spreadsheet's mark for text.
    return text;
  }

  [[noreturn]] void refuse(const CsvRow& row, Field field, std::string_view expected,
                           std::string_view fix = "correct it") const {
    constexpr std::size_t kShown = 40;
    throw InputError("{}:{}: {} must be {}, not '{}'; {}", file_, row.line, cell(header_, field),
                     expected, cell(row, field).substr(0, kShown), fix);
  }

  [[nodiscard]] Move move(const CsvRow& row, Field field) const {
    if (const std::optional<Move> move = to_move(cell(row, field))) return *move;
    refuse(row, field, "a move", kHowToWriteMoves);
  }

  [[nodiscard]] double amount(const CsvRow& row, Field field, double if_empty) const {
    if (cell(row, field).empty()) return if_empty;
    std::string_view text = cell(row, field);
    if (text.ends_with(field == Field::PathPx ? "px" : "ms")) text.remove_suffix(2);
    const std::optional<CsvNumber> number = to_csv_number(text);
    if (number && number->value >= 0 && number->value <= kSignalRange.most) return number->value;
    refuse(row, field, "a number from 0 up");
  }

  CsvRow header_;
  const Options& named_;
  std::string_view file_;
  std::vector<std::string> keys_;
  std::array<std::optional<std::size_t>, kFields> columns_;
};

}  // namespace

std::vector<RecordRow> read_csv_rows(std::string_view text, const std::string& file,
                                     std::string_view named_columns) {
  constexpr std::size_t kMostColumns = 1000;
  std::vector<OptionHelp> fields;
  for (const std::string_view name : kFieldNames) fields.push_back({std::string(name)});
  const Options named("--columns", named_columns, fields);
  const HeadedSheet sheet(
      text, file, {.lines = JsonField::kMostItems, .columns = kMostColumns},
      [&](const CsvRow& row) { return RecordColumns(row, named, file).count_known(); });
  const RecordColumns columns(sheet.header(), named, file);
  columns.require_clear();
  std::vector<RecordRow> rows;
  sheet.for_each_row([&](const CsvRow& row) {
    if (!is_csv_comment(row)) rows.push_back(columns.read(row));
  });
  return rows;
}

}  // namespace standoff::jokenpo
