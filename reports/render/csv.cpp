#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "reports/render/plain_text.hpp"
#include "reports/render/render.hpp"

namespace standoff::reports {
namespace {

class CsvWriter {
 public:
  CsvWriter(DecimalMark mark, const Sink& sink) : mark_(mark), sink_(sink) {}

  void write(const Table::Row& row) {
    for (const Cell& cell : row) {
      if (&cell != row.data()) text_ += mark_ == DecimalMark::Comma ? ';' : ',';
      std::visit([this](const auto& content) { add(content); }, cell);
    }
    text_ += '\n';
    if (text_.size() >= kPiece) flush();
  }

  void flush() {
    sink_(text_);
    text_.clear();
  }

 private:
  static constexpr std::size_t kPiece = 1 << 16;

  void add(std::monostate /*empty*/) {}
  void add(std::int64_t count) { add_digits(count); }
  void add(double number) {
    if (std::isfinite(number)) add_digits(number == 0 ? 0.0 : number);
  }

  void add_digits(auto number) {
    std::array<char, 32> digits{};
    char* const end = std::to_chars(digits.begin(), digits.end(), number).ptr;
    if (mark_ == DecimalMark::Comma) std::replace(digits.begin(), end, '.', ',');
    text_.append(digits.begin(), end);
  }

  void add(const std::string& content) {
    std::string text = printable(content);
    // A spreadsheet would run these as a formula.
    if (text.find_first_of("=+-@") == text.find_first_not_of(' ') && !text.empty()) {
      text.insert(0, "'");
    }
    if (text.find_first_of(",;\"") == std::string::npos) {
      text_ += text;
      return;
    }
    text_ += '"';
    for (const char letter : text) text_.append(letter == '"' ? 2 : 1, letter);
    text_ += '"';
  }

  DecimalMark mark_;
  const Sink& sink_;
  std::string text_;
};

}  // namespace

void render_csv(const Table& table, DecimalMark mark, const Sink& sink) {
  CsvWriter writer(mark, sink);
  Table::Row names;
  for (const Column& column : table.columns()) names.emplace_back(column.name);
  writer.write(names);
  table.for_each_row([&](const Table::Row& row) { writer.write(row); });
  writer.flush();
}

std::string csv_text(const Table& table, DecimalMark mark) {
  std::string text;
  render_csv(table, mark, [&](std::string_view piece) { text += piece; });
  return text;
}

}  // namespace standoff::reports
