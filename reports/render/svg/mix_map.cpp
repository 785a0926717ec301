// Each cell is a small bar chart. An action has the same place in all, so colour is only a help.
#include <fmt/format.h>

#include "reports/render/svg/cell_frame.hpp"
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

}  // namespace standoff::reports::svg
