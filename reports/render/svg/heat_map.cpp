#include <algorithm>

#include "reports/render/svg/cell_frame.hpp"
#include "reports/render/svg/guides.hpp"
#include "reports/render/svg/plots.hpp"

namespace standoff::reports::svg {

Drawing draw(const HeatMap& map, double width) {
  constexpr double kSmallestFont = 8;
  constexpr double kPadding = 4;
  std::vector<double> numbers = map.scale.includes;
  std::vector<std::string> texts;
  for (const std::optional<Shade>& shade : map.cells) {
    texts.push_back(shade ? shade->text.value_or(brief(shade->value, map.scale.format)) : "");
    if (shade) numbers.push_back(shade->value);
  }
  const Shading shading(map.shades.value_or(Shading::around_zero(numbers)), numbers);
  const double widest = std::max(widest_of(texts), 1.0);
  // A map of states is square, like the map of mixes beside it.
  const bool is_square = map.rows.is_ordered && map.columns.is_ordered;

  Canvas canvas;
  const double side = CellFrame::usual_side(map.columns);
  const CellFrame frame(
      canvas, map.rows, map.columns,
      {.width =
           std::clamp(std::max(widest, widest_of(map.columns.names)) + 2 * kPadding, side, 120.0),
       .height = is_square                   ? side
                 : map.rows.names.size() > 8 ? 22
                                             : 0.7 * side},
      width);
  const double font = kFontSize * std::min(1.0, (frame.box_of(0).width - kPadding) / widest);
  for (std::size_t index = 0; index < map.cells.size(); ++index) {
    const Shade shade = map.cells[index].value_or(Shade());
    const Box box = frame.box_of(index);
    frame.open_cell(canvas, index, !map.cells[index],
                    (shade.text ? *shade.text + "; " : "") +
                        format_reading(shade.value, shade.interval, map.scale.format));
    shading.paint(canvas, box, shade.value);
    if (shade.is_outlined) {
      canvas.rectangle({box.x + 1.5, box.y + 1.5, box.width - 3, box.height - 3}, "outline");
    }
    if (font >= kSmallestFont) {
      canvas.text(box.centre(), texts[index], {Anchor::Middle, "", font});
    } else if (shade.value < 0) {
      // In grey, the two colours look alike.
      canvas.text(box.centre(), "-", {Anchor::Middle, "", std::min(kFontSize, box.height / 1.2)});
    }
    canvas.close_group();
  }
  const double bottom = shading.draw_key(canvas, frame.room_below(), map.scale);
  return std::move(canvas).finish(frame.room_below().width, bottom);
}

}  // namespace standoff::reports::svg
