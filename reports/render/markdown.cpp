#include <fmt/format.h>

#include <algorithm>

#include "games/common/text.hpp"
#include "reports/render/plain_text.hpp"
#include "reports/render/render.hpp"

namespace standoff::reports {
namespace {

std::string escape(std::string_view text) {
  constexpr std::string_view kMarkup = "\\`*_[]<>|&#~$";
  std::string escaped;
  for (const char letter : printable(text)) {
    if (kMarkup.find(letter) != std::string_view::npos) escaped += '\\';
    escaped += letter;
  }
  // GitHub would make links of these.
  return replace_all(replace_all(escaped, "://", "\\://"), "www.", "www\\.");
}

/// At the start of a line, a few more characters would begin a list, a rule or a code block.
std::string escape_line(std::string_view text) {
  std::string line = escape(text.substr(std::min(text.find_first_not_of(' '), text.size())));
  const std::size_t mark = std::min(line.find_first_not_of("0123456789"), line.size());
  const std::string_view rest = std::string_view(line).substr(mark);
  const bool starts_block =
      mark == 0 ? rest.find_first_of("-+=") == 0 : rest.starts_with(". ") || rest.starts_with(") ");
  if (starts_block) line.insert(mark, "\\");
  return line;
}

std::string markup(const Paragraph& paragraph) {
  return fmt::format("{}{}\n", paragraph.is_warning ? "> " : "", escape_line(paragraph.text));
}

std::string markup(const Verbatim& verbatim) {
  std::string fence = "```";
  while (verbatim.text.find(fence) != std::string::npos) fence += '`';
  std::string text;
  for (const std::string& line : verbatim.lines()) text += printable(line) + '\n';
  return fmt::format("{0}text\n{1}{0}\n", fence, text);
}

std::string markup(const Figures& figures) {
  std::string text;
  for (const Figure& figure : figures) {
    text += fmt::format("- {}: **{}**", escape_line(figure.label), escape(figure.value));
    text += figure.basis.empty() ? "\n" : fmt::format(" ({})\n", escape(figure.basis));
  }
  return text;
}

std::string markup(const Table& table) {
  Grid grid = lay_out(table, escape);
  std::vector<std::string> rule;
  for (std::size_t index = 0; index < grid.is_numeric.size(); ++index) {
    rule.emplace_back(std::max<std::size_t>(display_width(grid.lines[0][index]), 2), '-');
    if (grid.is_numeric[index]) rule.back().back() = ':';
  }
  grid.lines.insert(grid.lines.begin() + 1, rule);
  std::string text;
  for (const auto& cells : grid.lines) text += fmt::format("| {} |\n", joined(cells, " | "));
  return text;
}

std::string markup(const Chart& chart) {
  if (chart.numbers == Chart::Numbers::Nearby) return "";
  const std::string unit = chart.table ? "" : unit_of_table(chart.plot);
  return fmt::format("**{}**{}\n\n{}{}", escape(chart.title),
                     unit.empty() ? "" : " (" + escape(unit) + ")",
                     markup(chart.table ? *chart.table : table_of(chart.plot)),
                     chart.caption.empty() ? "" : '\n' + markup(Paragraph{chart.caption}));
}

std::string markup(const Widget& widget) {
  return markup(Paragraph{widget.fallback});
}

}  // namespace

std::string render_markdown(const Document& document, const Origin& origin) {
  std::string text =
      fmt::format("# {}\n\n{}", escape(document.title), markup(Paragraph{document.finding}));
  for (const Section& section : document.sections) {
    if (!section.heading.empty()) {
      text += fmt::format("\n{:#<{}} {}\n", "", section.depth + 2, escape(section.heading));
    }
    for (const Block& block : section.blocks) {
      const std::string part =
          std::visit([](const auto& content) { return markup(content); }, block);
      if (!part.empty() && !is_finding(block, document)) text += '\n' + part;
    }
  }
  return fmt::format("{}\n---\n\n{}\n{}", text, markup(Paragraph{origin.in_words()}),
                     origin.command.empty() ? "" : markup(Verbatim{origin.command}));
}

}  // namespace standoff::reports
