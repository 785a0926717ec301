#include <cctype>
#include <cmath>

#include "games/common/csv.hpp"
#include "games/common/input_error.hpp"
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

constexpr std::size_t kMostTitleLines = 1000;

std::string letters_of(std::string_view heading) {
  std::string letters = lower_case(heading);
  std::erase_if(letters, [](unsigned char c) { return std::isalnum(c) == 0; });
  return letters;
}

class RecordColumns {
 public:
  RecordColumns(CsvRow header, std::string_view file) : header_(std::move(header)), file_(file) {
    for (const std::string& cell : header_.cells) keys_.push_back(letters_of(cell));
    for (std::size_t field = 0; field < kFields; ++field) {
      for (const std::string_view heading : kHeadings[field]) {
        const auto found = std::ranges::find(keys_, heading);
        if (columns_[field] || heading.empty() || found == keys_.end()) continue;
        columns_[field] = static_cast<std::size_t>(found - keys_.begin());
      }
    }
  }

  [[nodiscard]] std::size_t line() const { return header_.line; }

  /// How many fields it has, or 0 if it is no header.
  [[nodiscard]] std::ptrdiff_t merit() const {
    return has(Field::Player)
               ? std::ssize(columns_) - std::ranges::count(columns_, std::optional<std::size_t>())
               : 0;
  }

  void require_clear() const {
    for (const std::optional<std::size_t>& column : columns_) {
      if (column && std::ranges::count(keys_, keys_[*column]) > 1) {
        throw InputError("{}:{}: two columns are called '{}'; keep one", file_, header_.line,
                         header_.cells[*column]);
      }
    }
  }

  /// A comment, or the header again where files were joined.
  [[nodiscard]] bool is_aside(const CsvRow& row) const {
    return is_csv_comment(row) || row.cells == header_.cells;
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
  [[nodiscard]] bool has(Field field) const {
    return columns_[static_cast<std::size_t>(field)].has_value();
  }

  [[nodiscard]] std::string_view cell(const CsvRow& row, Field field) const {
    const std::size_t column = columns_[static_cast<std::size_t>(field)].value_or(row.cells.size());
    std::string_view text = column < row.cells.size() ? std::string_view(row.cells[column]) : "";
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
  std::string_view file_;
  std::vector<std::string> keys_;
  std::array<std::optional<std::size_t>, kFields> columns_;
};

}  // namespace

std::vector<RecordRow> read_csv_rows(std::string_view text, const std::string& file) {
  constexpr std::size_t kMostColumns = 1000;
  require_csv_within({.lines = JsonField::kMostItems, .columns = kMostColumns}, text, file);
  // The header is the row, under any separator, in which the most columns mean something.
  RecordColumns columns({}, file);
  char separator = ',';
  for (const char candidate : kCsvSeparators) {
    for_each_csv_row(text, candidate, [&](const CsvRow& row) {
      RecordColumns reading(row, file);
      if (reading.merit() > columns.merit()) {
        columns = std::move(reading);
        separator = candidate;
      }
      return row.line < kMostTitleLines;
    });
  }
  if (columns.merit() == 0) {
    throw InputError(
        "{}:1: no column is called player_move; start with a header such as "
        "game,round,player_move,opponent_move",
        file);
  }
  columns.require_clear();

  std::vector<RecordRow> rows;
  for_each_csv_row(text, separator, [&](const CsvRow& row) {
    if (row.line > columns.line() && !columns.is_aside(row)) rows.push_back(columns.read(row));
    return true;
  });
  return rows;
}

}  // namespace standoff::jokenpo
