#include "games/common/csv.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>

#include "games/common/input_error.hpp"
#include "games/common/text.hpp"

namespace standoff {
namespace {

class CsvScanner {
 public:
  CsvScanner(std::string_view text, char separator)
      : text_(text), ends_(separator == ' ' ? " \t\n" : std::string{separator, '\n'}) {}

  bool read(CsvRow& row) {
    if (text_.empty()) return false;
    row.line = line_;
    row.cells.clear();
    for (char end = 0; end != '\n';) {
      row.cells.push_back(read_cell());
      end = text_.empty() ? '\n' : text_.front();
      skip(1);
    }
    while (!row.cells.empty() && row.cells.back().empty()) row.cells.pop_back();
    return true;
  }

 private:
  void skip(std::size_t count) {
    count = std::min(count, text_.size());
    line_ += static_cast<std::size_t>(std::ranges::count(text_.substr(0, count), '\n'));
    text_.remove_prefix(count);
  }

  /// The quote that closes the one at the front.
  [[nodiscard]] std::size_t closing_quote() const {
    std::size_t at = text_.find('"', 1);
    while (at != std::string_view::npos && text_.substr(at).starts_with("\"\"")) {
      at = text_.find('"', at + 2);
    }
    return at;
  }

  std::string read_cell() {
    do {
      skip(unusual_space_at(text_));
      skip(text_.find_first_not_of(ends_.front() == '\t' ? " " : " \t"));
    } while (unusual_space_at(text_) > 0);
    std::string cell;
    if (const std::size_t close = text_.starts_with('"') ? closing_quote() : std::string::npos;
        close != std::string::npos) {
      cell = replace_all(text_.substr(1, close - 1), "\"\"", "\"");
      skip(close + 1);
    }
    const std::size_t end = text_.find_first_of(ends_);
    cell += text_.substr(0, end);
    skip(end);
    return std::string(trim(cell));
  }

  std::string_view text_;
  std::string ends_;
  std::size_t line_ = 1;
};

std::size_t most_separators_in(std::string_view line) {
  std::array<std::size_t, 256> counts{};
  char previous = ' ';
  for (const char letter : line) {
    if (letter != ' ' || previous != ' ') ++counts[static_cast<unsigned char>(letter)];
    previous = letter;
  }
  std::size_t most = 0;
  for (const char separator : std::string_view("\t|;, ")) {
    most = std::max(most, counts[static_cast<unsigned char>(separator)]);
  }
  return most;
}

double last_digit_of(std::string_view number) {
  const std::size_t mark = std::min(number.find_first_of("eE"), number.size());
  const std::size_t point = number.find('.');
  const double exponent = mark < number.size() ? to_real(number.substr(mark + 1)).value_or(0) : 0;
  const std::size_t decimals = point < mark ? mark - point - 1 : 0;
  return std::pow(10.0, exponent - static_cast<double>(decimals));
}

}  // namespace

std::string separators_of(std::string_view text) {
  constexpr std::size_t kSample = 1'000'000;
  constexpr std::string_view kInOrder = "\t|;, ";
  // Titles and notes are few, and have few digits. The last place counts the whole text.
  std::array<std::pair<std::size_t, std::size_t>, kInOrder.size() + 1> lines_and_digits{};
  for_each_csv_row(text.substr(0, kSample), '\n', [&](const CsvRow& row) {
    const std::string& line = row.cells.front();
    if (line.starts_with("# ")) return true;
    const auto digits = std::ranges::count_if(line, [](char c) { return c >= '0' && c <= '9'; });
    for (std::size_t index = 0; index < lines_and_digits.size(); ++index) {
      if (index < kInOrder.size() && line.find(kInOrder[index]) == line.npos) continue;
      ++lines_and_digits[index].first;
      lines_and_digits[index].second += static_cast<std::size_t>(digits);
    }
    return true;
  });
  std::string common;
  std::string present;
  for (std::size_t index = 0; index < kInOrder.size(); ++index) {
    const auto [lines, digits] = lines_and_digits[index];
    if (lines > 0) present += kInOrder[index];
    if (2 * lines > lines_and_digits.back().first || 2 * digits > lines_and_digits.back().second)
      common += kInOrder[index];
  }
  if (common.starts_with('\t')) return replace_all(common, " ", "");
  return common.empty() || common == " " ? replace_all(present, " ", "") + ' ' : common;
}

void for_each_csv_row(std::string_view text, char separator,
                      const std::function<bool(const CsvRow&)>& visit) {
  // Where spaces separate the cells, no-break spaces do so too.
  const bool needs_plain = separator == ' ' && has_typographic_signs(text);
  const std::string plain =
      needs_plain ? replace_all(replace_all(text, "\u00A0", " "), "\u202F", " ") : "";
  CsvScanner scanner(needs_plain ? plain : text, separator);
  for (CsvRow row; scanner.read(row);) {
    if (!row.cells.empty() && !visit(row)) return;
  }
}

std::size_t require_csv_within(CsvSize most, std::string_view text, std::string_view file) {
  std::size_t lines = 0;
  while (!text.empty()) {
    if (++lines > most.lines) {
      throw InputError("{} has more than the limit of {} lines; leave some out", file,
                       with_commas(most.lines));
    }
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (line.size() >= most.columns && most_separators_in(line) >= most.columns) {
      throw InputError("{}:{}: more than the limit of {} columns; look for missing line ends", file,
                       lines, with_commas(most.columns));
    }
  }
  return lines;
}

HeadedSheet::HeadedSheet(std::string_view text, std::string_view file, CsvSize most,
                         const std::function<std::size_t(const CsvRow&)>& count_known)
    : text_(text), lines_(require_csv_within(most, text, file)) {
  constexpr std::size_t kMostTitleLines = 1000;
  // A comment that describes the columns can pass for a header, so the search goes on a little.
  constexpr std::size_t kLinesAfterHeader = 20;
  std::size_t best = 0;
  for (const char separator : separators_of(text)) {
    for_each_csv_row(text, separator, [&](const CsvRow& row) {
      if (const std::size_t known = count_known(row); known > best) {
        std::tie(best, separator_, header_) = std::tuple(known, separator, row);
      }
      return row.line < (best > 2 ? header_.line + kLinesAfterHeader : kMostTitleLines);
    });
  }
}

void HeadedSheet::for_each_row(const std::function<void(const CsvRow&)>& visit) const {
  for_each_csv_row(text_, separator_, [&](const CsvRow& row) {
    if (row.line > header_.line && row.cells != header_.cells) visit(row);
    return true;
  });
}

bool is_spreadsheet_error(std::string_view cell) {
  return cell.starts_with('#') && cell.find(' ') == cell.npos &&
         (cell.ends_with('!') || cell.ends_with('?') || cell == "#N/A");
}

bool is_csv_comment(const CsvRow& row) {
  return row.cells.front().starts_with('#') && !is_spreadsheet_error(row.cells.front());
}

std::optional<CsvNumber> to_csv_number(std::string_view cell) {
  if (has_typographic_signs(cell)) return to_csv_number(trim(with_plain_signs(cell)));
  if (cell.starts_with('\'')) cell.remove_prefix(1);  // A spreadsheet's mark for text.
  const bool is_percentage = cell.ends_with('%');
  std::string text(trim(cell.substr(0, cell.size() - (is_percentage ? 1 : 0))));
  std::ranges::replace(text, ',', '.');
  const double unit = is_percentage ? 100 : 1;

  if (const std::size_t bar = text.find('/'); bar != std::string::npos) {
    const std::optional<double> above = to_real(text.substr(0, bar));
    const std::optional<double> below = to_real(text.substr(bar + 1));
    if (!above || !below || *below == 0 || !std::isfinite(*above / *below)) return std::nullopt;
    return CsvNumber{*above / *below / unit, 0};
  }
  const std::optional<double> value = to_real(text);
  if (!value) return std::nullopt;
  return CsvNumber{*value / unit, *value == 0 ? 0 : last_digit_of(text) / unit};
}

}  // namespace standoff
