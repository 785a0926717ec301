#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "games/common/text.hpp"
#include "reports/render/svg/guides.hpp"
#include "reports/render/svg/plots.hpp"

namespace standoff::reports::svg {
namespace {

/// In squares from the top left corner. `edge` squares belong to each side.
Point place_on_ring(std::size_t square, std::size_t edge) {
  const auto along = static_cast<double>(square % edge);
  const auto far = static_cast<double>(edge);
  const std::array<Point, 4> places{
      {{far - along, far}, {0, far - along}, {along, 0}, {far, along}}};
  return places[square / edge];
}

/// A few squares are hardly ever rested on. Leaving them off the scale lets the others differ.
Shading shading_of(const RingMap& map) {
  std::vector<double> sorted = map.values;
  std::ranges::sort(sorted);
  const Bounds range{sorted[sorted.size() / 8], sorted.back()};
  return {range.width() > 1e-9 ? range : Bounds{0, 1}, sorted};
}

}  // namespace

Drawing draw(const RingMap& map, double width) {
  constexpr double kRoomForName = 50;
  constexpr double kRoomForValue = 28;
  constexpr double kSmallFont = 9.5;
  const std::size_t edge = std::max<std::size_t>((map.names.size() + 3) / 4, 3);
  const double side = (width - 2) / static_cast<double>(edge + 1);
  const Shading shading = shading_of(map);
  Canvas canvas;
  for (std::size_t square = 0; square < map.names.size(); ++square) {
    const Point place = place_on_ring(square, edge);
    const Box box{1 + place.x * side, 1 + place.y * side, side, side};
    const std::string value = format_number(map.values[square], map.scale.format);
    canvas.open_group("", fmt::format("{}, {}: {}", square, map.names[square], value));
    shading.paint(canvas, box, map.values[square]);
    if (side >= kRoomForName) {
      canvas.wrapped({box.x + 2, box.y + 4, side - 4, side - 22},
                     replace_all(map.names[square], "_", " "), {Anchor::Middle, "", kSmallFont});
      canvas.text({box.centre().x, box.bottom() - 11}, value, {Anchor::Middle});
    } else if (side >= kRoomForValue) {
      canvas.text({box.centre().x, box.y + 0.28 * side}, std::to_string(square),
                  {Anchor::Middle, "", kSmallFont - 1});
      canvas.text({box.centre().x, box.y + 0.72 * side}, replace_all(value, "%", ""),
                  {Anchor::Middle, "", kSmallFont + 1});
    }
    canvas.close_group();
  }
  const Box middle{side + 10, width / 2 - 2 * kLineHeight, width - 2 * side - 20};
  canvas.wrapped({middle.x, shading.draw_key(canvas, middle, map.scale), middle.width},
                 "play runs clockwise from the bottom right", {Anchor::Middle, "faint"});
  return std::move(canvas).finish(width, width);
}

}  // namespace standoff::reports::svg
