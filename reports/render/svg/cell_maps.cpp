// The plots that are made of cells: heat maps, maps of mixes, and tiles.
#include <fmt/format.h>

#include <algorithm>

#include "reports/render/svg/guides.hpp"
#include "reports/render/svg/plots.hpp"

namespace standoff::reports::svg {
namespace {

std::string mix_as_tip(const MixMap& map, const std::vector<double>& mix) {
  std::string tip;
  for (std::size_t action = 0; action < mix.size(); ++action) {
    if (mix[action] <= 0) continue;
    tip += fmt::format("{}{} {}", tip.empty() ? "" : ", ", map.actions[action],
                       format_number(mix[action], NumberFormat::probability(0)));
  }
  return tip;
}

/// In units of one action's width and of probability, so that a script need only set a height.
void draw_bars(Canvas& canvas, const Box& box, const MixCell& cell) {
  const double inset = box.width / 12;
  canvas.open_group(fmt::format(R"x(transform="translate({:.1f} {:.1f})scale({:.2f} {:.1f})")x",
                                box.x + inset, box.bottom() - inset,
                                (box.width - 2 * inset) / static_cast<double>(cell.mix.size()),
                                2 * inset - box.height));
  // A dash for each action lets a reader count to a bar's place.
  std::string dashes;
  for (std::size_t action = 0; action < cell.mix.size(); ++action) dashes += "h.8m.2 0";
  canvas.add_markup(fmt::format(R"(<path class="places" d="M.1 0{}"/>)", dashes));
  for (std::size_t action = 0; action < cell.mix.size(); ++action) {
    canvas.add_markup(fmt::format(R"(<rect class="bar {}" x="{}.1" width=".8" height="{:.3f}"/>)",
                                  series_class(action), action, std::max(0.0, cell.mix[action])));
  }
  for (std::size_t action = 0; action < cell.other_mix.size(); ++action) {
    if (cell.other_mix[action] <= 0 && cell.mix[action] <= 0) continue;
    canvas.add_markup(
        fmt::format(R"(<path class="level" d="M{} {:.3f}h1"/>)", action, cell.other_mix[action]));
  }
  canvas.close_group();
}

}  // namespace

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

// Each cell is a small bar chart. An action has the same place in all, so colour is only a help.

Drawing draw(const MixMap& map, double width) {
  Canvas canvas;
  const double side = CellFrame::usual_side(map.columns);
  const CellFrame frame(canvas, map.rows, map.columns, {.width = side, .height = side}, width);
  for (std::size_t index = 0; index < map.cells.size(); ++index) {
    const MixCell cell =
        map.cells[index].value_or(MixCell{std::vector<double>(map.actions.size())});
    frame.open_cell(canvas, index, !map.cells[index],
                    cell.other_mix.empty()
                        ? mix_as_tip(map, cell.mix)
                        : fmt::format("{}: {}; {}: {}", map.name, mix_as_tip(map, cell.mix),
                                      map.other_name, mix_as_tip(map, cell.other_mix)));
    canvas.rectangle(frame.box_of(index), "plate");
    draw_bars(canvas, frame.box_of(index), cell);
    canvas.close_group();
  }
  Box room = frame.room_below();
  room.y = draw_key(canvas, room, map.actions, 8, [&](std::size_t action, Point at) {
    canvas.rectangle({at.x - 4, at.y - 6, 8, 12}, "bar " + series_class(action));
  });
  const std::string meaning =
      map.other_name.empty() ? "" : fmt::format("Bars: {}. Lines: {}. ", map.name, map.other_name);
  const double bottom =
      canvas.wrapped(room, meaning + "Actions stand in that order, and full height is 100%.",
                     {.classes = "faint"});
  return std::move(canvas).finish(room.width, bottom);
}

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
