#include <fmt/format.h>

#include <algorithm>

#include "games/common/text.hpp"
#include "reports/render/plain_text.hpp"
#include "reports/render/render.hpp"

namespace standoff::reports {
namespace {

constexpr std::string_view kIndent = "  ";
constexpr std::string_view kBold = "1";
constexpr std::string_view kDim = "2";
constexpr std::string_view kYellow = "33";

/// Without what a terminal cannot show, and what its opening has said.
std::vector<Block> blocks_to_show(const Section& section, const std::string& opening) {
  std::vector<Block> shown;
  for (const Block& block : section.blocks) {
    if (const auto* const chart = std::get_if<Chart>(&block)) {
      if (chart->table) shown.emplace_back(*chart->table);
    } else if (const auto* const figures = std::get_if<Figures>(&block)) {
      if (!figures->empty()) shown.push_back(block);
    } else if (const auto* const paragraph = std::get_if<Paragraph>(&block)) {
      if (paragraph->text != opening) shown.push_back(block);
    } else if (!std::holds_alternative<Widget>(block)) {
      shown.push_back(block);
    }
  }
  return shown;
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
    std::vector<std::vector<std::string>> lines = lay_out(table, printable).lines;
    std::vector<std::size_t> shown;
    std::size_t width = 0;
    std::size_t left_out = 0;
    for (std::size_t column = 0; column < lines.front().size(); ++column) {
      const auto is_blank = [&](const auto& cells) { return trim(cells[column]).empty(); };
      if (lines.size() > 1 && std::all_of(lines.begin() + 1, lines.end(), is_blank)) continue;
      width += kIndent.size() + display_width(lines.front()[column]);
      if (width <= style_.table_width || shown.size() < 2) {
        shown.push_back(column);
      } else {
        ++left_out;
      }
    }
    std::string_view code = kDim;
    for (std::vector<std::string>& cells : lines) {
      std::vector<std::string> kept;
      for (const std::size_t column : shown) kept.push_back(std::move(cells[column]));
      line(joined(kept, "  "), std::exchange(code, {}));
    }
    if (left_out > 0) {
      add(Paragraph{fmt::format(
          "The window has no room for {} more column{}; -o FILE.html shows the whole table.",
          left_out, left_out == 1 ? "" : "s")});
    }
  }

  void add(const Chart& /*needs_a_page*/) {}
  void add(const Widget& /*needs_a_page*/) {}

  TerminalStyle style_;
  std::string text_;
};

}  // namespace

std::string render_terminal(const Document& document, const TerminalStyle& style) {
  Screen screen(style);
  screen.heading(document.title);
  const std::string& opening = gist_of(document);
  if (!opening.empty()) screen.block(Paragraph{opening});
  for (const Section& section : document.sections) {
    const std::vector<Block> blocks = blocks_to_show(section, opening);
    if (!blocks.empty() && !section.heading.empty()) screen.heading(section.heading);
    for (const Block& block : blocks) screen.block(block);
  }
  return std::move(screen).text();
}

}  // namespace standoff::reports
