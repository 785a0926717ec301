#include <algorithm>

#include "reports/render/svg/guides.hpp"
#include "reports/render/svg/plots.hpp"

namespace standoff::reports::svg {

Drawing draw(const TileMap& map, double width) {
  constexpr std::size_t kGroup = 5;
  constexpr double kMargin = 30;
  constexpr double kBetweenGroups = 10;
  constexpr double kLargestTile = 32;
  const double side = std::min(kLargestTile, (width - kMargin - kBetweenGroups) / (2 * kGroup));
  Canvas canvas;
  const auto draw_tile = [&](std::size_t item, Point at, double size) {
    canvas.rectangle({at.x - size / 2, at.y - size / 2, size, size}, "tile " + series_class(item));
    canvas.text(at, map.names[item].substr(0, 1), {Anchor::Middle, "", size / 1.6});
  };
  Point at{0, -side / 2};
  for (std::size_t place = 0; place < map.sequence.size(); ++place) {
    at.x += side + (place % kGroup == 0 ? kBetweenGroups : 0);
    if (place % (2 * kGroup) == 0) {
      at = {kMargin + side / 2, at.y + side};
      canvas.text({kMargin - 6, at.y}, std::to_string(place + 1), {Anchor::End, "faint"});
    }
    draw_tile(map.sequence[place], at, side - 3);
  }
  const double used = kMargin + kBetweenGroups + 2 * kGroup * side;
  const double bottom =
      draw_key(canvas, {kMargin, at.y + side, used - kMargin}, map.names, kLineHeight,
               [&](std::size_t item, Point place) { draw_tile(item, place, kLineHeight); });
  return std::move(canvas).finish(used, bottom);
}

}  // namespace standoff::reports::svg
