// One chart as a file of its own.
#include <fmt/format.h>

#include "reports/render/render.hpp"
#include "reports/render/svg/plots.hpp"

namespace standoff::reports {

std::string_view svg::style_sheet() {
  return
#include "chart.css.text"
      ;
}

const Chart* first_chart(const Document& document) {
  for (const Section& section : document.sections) {
    for (const Block& block : section.blocks) {
      if (const auto* chart = std::get_if<Chart>(&block)) return chart;
    }
  }
  return nullptr;
}

std::string render_svg(const std::string& subject, const Chart& chart, const Origin& origin) {
  constexpr double kWidth = 680;
  constexpr double kMargin = 12;
  const svg::Drawing plot = svg::draw(chart, kWidth);
  svg::Canvas canvas;
  const double below_subject = canvas.wrapped({0, 0, plot.width}, subject, {.classes = "faint"});
  const double top = canvas.wrapped({0, below_subject, plot.width}, chart.title, {.size = 14}) + 6;
  canvas.open_group(fmt::format(R"x(transform="translate(0 {:.0f})")x", top));
  canvas.add_markup(plot.markup);
  canvas.close_group();
  const double bottom = canvas.wrapped({0, top + plot.height + 6, plot.width},
                                       chart.caption_of_drawing(), {.classes = "faint"});
  const svg::Drawing whole =
      std::move(canvas).finish(plot.width + 2 * kMargin, bottom + 2 * kMargin);
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" class="chart" width="{0:.0f}" height="{1:.0f}" )"
      R"(viewBox="-{2} -{2} {0:.0f} {1:.0f}" role="img"><title>{3}</title><desc>{4} {5}</desc>)"
      R"(<style>{6}</style><rect class="paper" x="-{2}" y="-{2}" width="100%" height="100%"/>)"
      "{7}</svg>\n",
      whole.width, whole.height, kMargin, svg::escape(chart.title), svg::escape(origin.in_words()),
      svg::escape(origin.command), svg::style_sheet(), whole.markup);
}

}  // namespace standoff::reports
