// One page that needs no other file, no network and no JavaScript.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "games/common/text.hpp"
#include "reports/render/plain_text.hpp"
#include "reports/render/render.hpp"
#include "reports/render/svg/plots.hpp"

namespace standoff::reports {
namespace {

constexpr std::string_view kPageStyle =
#include "page.css.text"
    ;
constexpr std::string_view kSharedScript =
#include "widgets.js.text"
    ;

struct WidgetCode {
  std::string_view name;
  std::string_view script;
};

/// In the order of Widget::Kind.
constexpr std::array<WidgetCode, 2> kWidgets{{{
                                                  "state-explorer",
#include "state_explorer.js.text"
                                              },
                                              {
                                                  "duel",
#include "duel.js.text"
                                              }}};

std::string svg_element(const svg::Drawing& drawing, std::string_view classes, const Chart& chart) {
  // Text in a chart may grow as large as that around it.
  constexpr double kMostZoom = 1.2;
  return fmt::format(
      R"(<svg class="{0}" viewBox="0 0 {1:.0f} {2:.0f}" style="max-width:{3:.0f}px" role="img" )"
      "aria-label=\"{4}\">{5}</svg>\n",
      classes, drawing.width, drawing.height + 2, kMostZoom * drawing.width,
      svg::escape(chart.title), drawing.markup);
}

/// So that no line ends after a flag's dashes.
std::string with_flags_as_code(std::string markup) {
  for (std::size_t at = markup.find(" --"); at != std::string::npos;
       at = markup.find(" --", at + 1)) {
    const std::size_t end = markup.find_first_not_of("-abcdefghijklmnopqrstuvwxyz", at + 1);
    markup.insert(std::min(end, markup.size()), "</code>").insert(at + 1, "<code>");
  }
  return markup;
}

std::string table_element(const Table& table) {
  constexpr std::size_t kLongCell = 28;
  const Grid grid = text_of(table, printable);
  std::string markup = "<div class=\"scroll\"><table>\n";
  for (const std::vector<std::string>& cells : grid.lines) {
    const bool is_head = &cells == grid.lines.data();
    markup += is_head ? "<thead><tr>" : "<tr>";
    for (std::size_t index = 0; index < cells.size(); ++index) {
      const std::string_view text = trim(cells[index]);
      const char* const style = grid.is_numeric[index]            ? R"( class="n")"
                                : display_width(text) > kLongCell ? R"( class="long")"
                                                                  : "";
      // A heading such as opponent_ammo may take two lines, so that more tables fit a phone.
      markup += is_head ? fmt::format("<th{}>{}</th>", style,
                                      replace_all(svg::escape(text), "_", "_<wbr>"))
                        : fmt::format("<td{}>{}</td>", style, svg::escape(text));
    }
    markup += is_head ? "</tr></thead>\n" : "</tr>\n";
  }
  return markup + "</table></div>\n";
}

class Page {
 public:
  void add_section(const Document& document, std::size_t number) {
    const Section& section = document.sections[number];
    body_ += "<section>\n";
    if (!section.heading.empty()) {
      body_ += fmt::format("<h{0} id=\"part-{1}\">{2}</h{0}>\n", std::min(section.depth + 2, 4),
                           number, svg::escape(section.heading));
    }
    for (const Block& block : section.blocks) {
      if (is_finding(block, document)) continue;
      std::visit([this](const auto& content) { add(content); }, block);
    }
    body_ += "</section>\n";
  }

  [[nodiscard]] const std::string& body() const { return body_; }

  [[nodiscard]] std::string scripts() const {
    if (widgets_.empty()) return "";
    std::string code(kSharedScript);
    for (const std::size_t widget : widgets_) code += kWidgets[widget].script;
    return "<script>\n" + code + "</script>\n";
  }

 private:
  void add(const Paragraph& paragraph) {
    body_ += fmt::format("<p{}>{}</p>\n", paragraph.is_warning ? R"( class="warning")" : "",
                         with_flags_as_code(svg::escape(paragraph.text)));
  }

  void add(const Verbatim& verbatim) {
    const std::vector<std::string> lines = verbatim.lines();
    std::string markup = "<pre>\n";
    for (const std::string& line : lines) markup += svg::escape(line) + '\n';
    add_folded_if_long(markup + "</pre>\n", lines.size());
  }

  void add(const Figures& figures) {
    body_ += "<dl>\n";
    for (const auto& [label, value, basis] : figures) {
      body_ += fmt::format("<div><dt>{}</dt><dd><b>{}</b> <small>{}</small></dd></div>\n",
                           svg::escape(label), svg::escape(value), svg::escape(basis));
    }
    body_ += "</dl>\n";
  }

  void add(const Table& table) { add_folded_if_long(table_element(table), table.size()); }

  void add_folded_if_long(const std::string& markup, std::size_t lines) {
    constexpr std::size_t kMostLinesOpen = 60;
    body_ +=
        lines <= kMostLinesOpen
            ? markup
            : fmt::format("<details class=\"long\"><summary>All {} lines</summary>{}</details>\n",
                          with_commas(lines), markup);
  }

  /// Shrunk to a phone, a wide chart's text would be too small, so it is drawn again for one.
  void add(const Chart& chart) {
    constexpr double kWide = 680;
    constexpr double kNarrow = 340;
    constexpr double kFitsBoth = 400;
    const svg::Drawing wide = svg::draw(chart, kWide);
    const bool is_compact = wide.width <= kFitsBoth;
    body_ += fmt::format("<figure{}><figcaption>{}</figcaption>\n",
                         is_compact ? R"( class="compact")" : "", svg::escape(chart.title));
    body_ += is_compact ? svg_element(wide, "chart", chart)
                        : svg_element(wide, "chart wide", chart) +
                              svg_element(svg::draw(chart, kNarrow), "chart narrow", chart);
    if (const std::string caption = chart.caption_of_drawing(); !caption.empty())
      add(Paragraph{caption});
    if (chart.numbers == Chart::Numbers::Own) {
      body_ += "<details><summary>The numbers</summary>";
      body_ += table_element(chart.table ? *chart.table : table_of(chart.plot));
      body_ += "</details>";
    }
    body_ += "</figure>\n";
  }

  void add(const Widget& widget) {
    const auto kind = static_cast<std::size_t>(widget.kind);
    widgets_.insert(kind);
    body_ +=
        fmt::format(R"(<div data-widget="{}"><script type="application/json">{}</script>)"
                    "<noscript><p>{}</p></noscript></div>\n",
                    kWidgets[kind].name, replace_all(compact_json(widget.data), "<", "\\u003c"),
                    svg::escape(widget.fallback));
  }

  std::string body_;
  std::set<std::size_t> widgets_;
};

/// Links to the chapters, if there are any.
std::string contents_of(const Document& document) {
  if (std::ranges::count(document.sections, 0, &Section::depth) == std::ssize(document.sections)) {
    return "";
  }
  std::string items;
  for (std::size_t number = 0; number < document.sections.size(); ++number) {
    const Section& section = document.sections[number];
    if (section.depth > 0 || section.heading.empty()) continue;
    items +=
        fmt::format(R"(<li><a href="#part-{}">{}</a></li>)", number, svg::escape(section.heading));
  }
  return "<nav aria-label=\"Contents\"><ul>" + items + "</ul></nav>\n";
}

}  // namespace

std::string render_html(const Document& document, const Origin& origin) {
  Page page;
  for (std::size_t number = 0; number < document.sections.size(); ++number) {
    page.add_section(document, number);
  }
  return fmt::format(
      R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>{title}</title>
<style>
{chart_style}{page_style}</style>
</head>
<body>
<header>
<h1>{title}</h1>
<p class="finding">{finding}</p>
{contents}</header>
<main>
{body}</main>
<footer>
<p>{origin}</p>
<pre>{command}</pre>
</footer>
{scripts}</body>
</html>
)",
      fmt::arg("title", svg::escape(document.title)), fmt::arg("chart_style", svg::style_sheet()),
      fmt::arg("page_style", kPageStyle), fmt::arg("finding", svg::escape(document.finding)),
      fmt::arg("contents", contents_of(document)), fmt::arg("body", page.body()),
      fmt::arg("origin", svg::escape(origin.in_words())),
      fmt::arg("command", with_flags_as_code(svg::escape(origin.command))),
      fmt::arg("scripts", page.scripts()));
}

}  // namespace standoff::reports
