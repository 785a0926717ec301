// A comma in a cell may part two payoffs, mark decimals or group thousands. It means the same in
// every cell, so each meaning is tried on the whole sheet.
#include "games/custom/matrix/files/csv_reader.hpp"

#include <algorithm>

#include "games/common/input_error.hpp"
#include "games/custom/matrix/files/csv_rows.hpp"
#include "games/custom/matrix/files/numbers.hpp"

namespace standoff::matrix_game {
namespace {

struct Reading {
  Cells cells;
  Commas commas;

  bool read(std::string_view cell, mpq_class& first, mpq_class& second) const {
    return cells == Cells::Pairs ? read_pair(cell, commas, first, second)
                                 : read_shown_number(cell, commas, first);
  }
  bool operator==(const Reading&) const = default;
};

constexpr Reading kPlainNumbers{Cells::Numbers, Commas::Absent};
constexpr Reading kGroupedNumbers{Cells::Numbers, Commas::Thousands};
constexpr Reading kCommaNumbers{Cells::Numbers, Commas::Decimal};
constexpr Reading kPlainPairs{Cells::Pairs, Commas::Absent};
constexpr Reading kGroupedPairs{Cells::Pairs, Commas::Thousands};
constexpr Reading kCommaPairs{Cells::Pairs, Commas::Decimal};

/// Cells are counted along the rows.
class SheetReader {
 public:
  SheetReader(Sheet& sheet, char separator, const CsvHints& hints, const std::string& file,
              const Monitor& monitor)
      : sheet_(sheet), separator_(separator), hints_(hints), file_(file), monitor_(monitor) {}

  bimatrix::Game read() {
    const Reading reading = choose_reading();
    if (!hints_.decimal_comma) {
      check_for_doubt(reading);
    } else if (reading == kCommaNumbers && columns() == 1 && fits(kPlainPairs)) {
      sheet_.notes.emplace_back("With --decimal-comma, each line was read as one number.");
    }
    Both<bimatrix::ExactMatrix> payoffs{{sheet_.rows.size(), columns()}, {}};
    if (reading.cells == Cells::Pairs) payoffs.second.reshape(sheet_.rows.size(), columns());
    for (std::size_t row = 0; row < sheet_.rows.size(); ++row) {
      monitor_.check_in();
      for (std::size_t column = 0; column < columns(); ++column) {
        mpq_class& first = payoffs.first(row, column);
        reading.read(sheet_.rows[row].cells[column], first,
                     reading.cells == Cells::Pairs ? payoffs.second(row, column) : first);
      }
    }
    if (reading.cells == Cells::Numbers) return bimatrix::Game::zero_sum(std::move(payoffs.first));
    return bimatrix::Game::general(std::move(payoffs.first), std::move(payoffs.second));
  }

 private:
  [[nodiscard]] std::size_t columns() const { return sheet_.rows.front().cells.size(); }
  [[nodiscard]] std::size_t size() const { return sheet_.rows.size() * columns(); }
  [[nodiscard]] const std::string& cell(std::size_t index) const {
    return sheet_.rows[index / columns()].cells[index % columns()];
  }
  [[nodiscard]] std::string place(std::size_t index) const {
    return fmt::format("{}, line {}, column {}", file_, sheet_.rows[index / columns()].line,
                       sheet_.label_columns + index % columns() + 1);
  }

  /// How many cells it reads before it fails.
  [[nodiscard]] std::size_t reach(Reading reading) const {
    Both<mpq_class> numbers;
    std::size_t index = 0;
    for (; index < size() && reading.read(cell(index), numbers.first, numbers.second); ++index) {
      if (index % columns() == 0) monitor_.check_in();
    }
    return index;
  }
  [[nodiscard]] bool fits(Reading reading) const { return reach(reading) == size(); }

  [[nodiscard]] Reading choose_reading() const {
    std::vector readings{kPlainNumbers, kPlainPairs,   kGroupedNumbers,
                         kCommaNumbers, kGroupedPairs, kCommaPairs};
    if (hints_.decimal_comma) {
      // The flag may be meant for the output alone, so files with points still have their turn.
      readings = {kCommaNumbers, kCommaPairs, kPlainNumbers, kPlainPairs};
      if (separator_ == ',') readings.insert(readings.begin(), kPlainNumbers);
    }
    std::size_t furthest = 0;
    for (const Reading reading : readings) {
      if (hints_.cells && reading.cells != hints_.cells) continue;
      furthest = std::max(furthest, reach(reading));
      if (furthest == size()) return reading;
    }
    refuse(furthest);
  }

  [[noreturn]] void refuse(std::size_t index) const {
    const std::string& text = cell(index);
    if (text.empty())
      throw InputError("{} is empty; write a payoff there, even if 0", place(index));
    Both<mpq_class> numbers;
    if (std::ranges::any_of(
            std::array{kPlainNumbers, kPlainPairs, kCommaNumbers, kCommaPairs},
            [&](Reading r) { return r.read(text, numbers.first, numbers.second); })) {
      throw InputError(
          "{}: {} is not written like the other cells; give all one payoff or all two, with the "
          "same decimal mark (--decimal-comma for commas)",
          place(index), excerpt(text));
    }
    const bool may_be_label = (index < columns() || index % columns() == 0) && !hints_.labels &&
                              !is_meant_as_payoff(text);
    throw InputError("{}: {} is no payoff; write {}, or a pair such as (3, 1){}", place(index),
                     excerpt(text), number_wanted(text),
                     may_be_label ? "; if it is a label, add the option labels=both" : "");
  }

  /// Refuses a sheet whose commas could well mean something else, and notes one where that is
  /// possible but unlikely.
  void check_for_doubt(Reading reading) {
    if (reading == kPlainNumbers) return;
    std::size_t index = 0;
    while (index < size() && cell(index).find_first_of(",;") == std::string::npos) ++index;
    if (index == size()) return;
    const std::string doubt =
        fmt::format("{}: {} is ambiguous", place(index), excerpt(cell(index)));
    const bool may_be_decimal = reading == kCommaNumbers || fits(kCommaNumbers);

    if (reading == kPlainPairs && !hints_.cells) {
      if (fits(kGroupedNumbers) || (may_be_decimal && separator_ != ',')) {
        throw InputError(
            "{}; add --decimal-comma if it is one number with decimals, or name the game "
            "{}:cells=pairs if it is two payoffs{}",
            doubt, file_, fits(kGroupedNumbers) ? ", or cells=numbers for thousands" : "");
      }
      const bool has_semicolon = cell(index).find(';') != std::string::npos;
      if (may_be_decimal || (has_semicolon && separator_ == ',' && columns() > 1 &&
                             cell(index).find_first_of("(. ") == std::string::npos)) {
        sheet_.notes.push_back(fmt::format(
            "Cells such as {} were read as two payoffs. If the file has decimal commas, "
            "add --decimal-comma.",
            excerpt(cell(index))));
      }
    } else if (reading == kGroupedNumbers && may_be_decimal && !hints_.cells) {
      throw InputError(
          "{}; add --decimal-comma if the comma marks decimals, or name the game {}:cells=numbers "
          "if it groups thousands",
          doubt, file_);
    } else if (reading == kCommaNumbers && separator_ == ',' && !hints_.cells) {
      throw InputError(
          "{}; add --decimal-comma if it is one number, or else give every cell two payoffs",
          doubt);
    }
  }

  Sheet& sheet_;
  char separator_;
  const CsvHints& hints_;
  const std::string& file_;
  const Monitor& monitor_;
};

}  // namespace

MatrixGame read_csv(std::string_view text, const std::string& file, const CsvHints& hints,
                    const Monitor& monitor) {
  // Titles, labels and pairs that a separator splits come on top of the game's own limits.
  require_csv_within({.lines = 1'000'000, .columns = 1'000'000}, text, file);
  const char separator = find_separator(text, hints.decimal_comma);
  Sheet sheet = lay_out(split_rows(text, separator, file, monitor), hints.labels, file);
  const std::size_t rows = sheet.rows.size();
  const std::size_t columns = sheet.rows.front().cells.size();
  require_room(file, static_cast<double>(rows), static_cast<double>(columns));
  return {.model = SheetReader(sheet, separator, hints, file, monitor).read(),
          .actions = {name_actions(sheet.labels.first, rows),
                      name_actions(sheet.labels.second, columns)},
          .title = sheet.title,
          .notes = sheet.notes};
}

}  // namespace standoff::matrix_game
