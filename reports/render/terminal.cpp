#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "reports/render/plain_text.hpp"
#include "reports/render/render.hpp"

namespace standoff::reports {
namespace {

constexpr std::string_view kIndent = "  ";
constexpr std::string_view kBold = "1";
constexpr std::string_view kDim = "2";
constexpr std::string_view kYellow = "33";

bool fits_a_terminal(const Block& block) {
  const auto* const chart = std::get_if<Chart>(&block);
  return chart != nullptr ? chart->table.has_value() : !std::holds_alternative<Widget>(block);
}

class Screen {
 public:
  explicit Screen(const TerminalStyle& style) : style_(style) {}

  void heading(std::string_view text) {
    if (!text_.empty()) text_ += '\n';
    text_ += paint(printable(text), kBold) + '\n';
  }

  void block(const Block& block) {
    text_ += '\n';
    std::visit([this](const auto& content) { add(content); }, block);
  }

  std::string text() && { return std::move(text_); }

 private:
  [[nodiscard]] std::string paint(std::string_view text, std::string_view code) const {
    if (!style_.colour || code.empty() || text.empty()) return std::string(text);
    return fmt::format("\x1b[{}m{}\x1b[0m", code, text);
  }

  void line(std::string_view text, std::string_view code = {}) {
    text_ +=
        fmt::format("{}{}\n", kIndent, paint(text.substr(0, text.find_last_not_of(' ') + 1), code));
  }

  void add(const Paragraph& paragraph) {
    const std::string text = printable(paragraph.text) + ' ';
    const std::string_view code = paragraph.is_warning ? kYellow : "";
    std::string current;
    for (std::size_t start = 0; start < text.size();) {
      const std::string word = text.substr(start, text.find(' ', start) + 1 - start);
      if (!current.empty() && kIndent.size() + display_width(current + word) > style_.width) {
        line(std::exchange(current, {}), code);
      }
      current += word;
      start += word.size();
    }
    line(current, code);
  }

  void add(const Verbatim& verbatim) {
    for (const std::string& text : verbatim.lines()) line(printable(text));
  }

  void add(const Figures& figures) {
    const Grid grid = lay_out(table_of(figures), printable);
    for (std::size_t index = 0; index < figures.size(); ++index) {
      const std::vector<std::string>& cells = grid.lines[index + 1];
      line(fmt::format("{}  {}  {}", cells[0], paint(cells[1], kBold),
                       paint(printable(figures[index].basis), kDim)));
    }
  }

  void add(const Table& table) {
    std::string_view code = kDim;
    for (const std::vector<std::string>& cells : lay_out(table, printable).lines) {
      line(fmt::format("{}", fmt::join(cells, "  ")), std::exchange(code, {}));
    }
  }

  void add(const Chart& chart) {
    if (chart.table) add(*chart.table);
  }

  void add(const Widget& /*needs_a_browser*/) {}

  TerminalStyle style_;
  std::string text_;
};

}  // namespace

std::string render_terminal(const Document& document, const TerminalStyle& style) {
  Screen screen(style);
  screen.heading(document.title);
  for (const Section& section : document.sections) {
    if (std::ranges::none_of(section.blocks, fits_a_terminal)) continue;
    if (!section.heading.empty()) screen.heading(section.heading);
    for (const Block& block : section.blocks) {
      if (fits_a_terminal(block)) screen.block(block);
    }
  }
  return std::move(screen).text();
}

}  // namespace standoff::reports
