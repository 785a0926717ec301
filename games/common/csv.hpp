// CSV as spreadsheets and people save it.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace standoff {

struct CsvRow {
  /// Where the row starts, counted from 1.
  std::size_t line = 0;
  /// Unquoted and trimmed, without the empty ones at the end.
  std::vector<std::string> cells;

  /// Empty beyond the last one.
  [[nodiscard]] std::string_view cell(std::size_t column) const {
    return column < cells.size() ? std::string_view(cells[column]) : "";
  }
};

/// What may part the cells of a file, the likeliest first: those of tab, bar, semicolon, comma and
/// space that most of it holds. A space stands for any run of white space, but not beside tabs.
std::string separators_of(std::string_view text);

/// Visits the rows that are not blank, until `visit` returns false. `text` comes from a FileReader.
/// A quote that is never closed is taken as part of its cell.
void for_each_csv_row(std::string_view text, char separator,
                      const std::function<bool(const CsvRow&)>& visit);

struct CsvSize {
  std::size_t lines = 0;
  std::size_t columns = 0;
};

/// Throws an InputError if the text has too many lines, or a line has too many columns under any of
/// the separators. One quick pass, for before any cell is stored. Returns the number of lines.
std::size_t require_csv_within(CsvSize most, std::string_view text, std::string_view file);

/// A sheet with a heading above each column: a table, a mix or a record.
class HeadedSheet {
 public:
  /// The header is the row near the top in which `count_known` finds the most headings. It has no
  /// cells if there is none. The text must outlive the sheet.
  HeadedSheet(std::string_view text, std::string_view file, CsvSize most,
              const std::function<std::size_t(const CsvRow&)>& count_known);

  [[nodiscard]] const CsvRow& header() const { return header_; }
  [[nodiscard]] std::size_t most_rows() const { return lines_ - header_.line; }
  /// Those below the header, but for its repeats.
  void for_each_row(const std::function<void(const CsvRow&)>& visit) const;

 private:
  std::string_view text_;
  std::size_t lines_;
  char separator_ = ',';
  CsvRow header_{1, {}};
};

/// Such as #DIV/0!, #NAME? or #N/A.
bool is_spreadsheet_error(std::string_view cell);

/// Whether the row starts with a # that is no such error.
bool is_csv_comment(const CsvRow& row);

struct CsvNumber {
  double value = 0;
  /// The value of one in the last digit written, or 0 if the number may be taken as exact.
  double last_digit = 0;
};

/// Reads 0.25, 0,25, 25%, 1/4 and 2.5E-1.
std::optional<CsvNumber> to_csv_number(std::string_view cell);

}  // namespace standoff
