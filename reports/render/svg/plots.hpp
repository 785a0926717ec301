// Draws each kind of plot, at most so wide.
#pragma once

#include "reports/chart.hpp"
#include "reports/render/svg/canvas.hpp"

namespace standoff::reports::svg {

Drawing draw(const RangePlot& plot, double width);
Drawing draw(const LinePlot& plot, double width);
Drawing draw(const HeatMap& map, double width);
Drawing draw(const MixMap& map, double width);
Drawing draw(const RingMap& map, double width);
Drawing draw(const TileMap& map, double width);

inline Drawing draw(const Chart& chart, double width) {
  return std::visit([width](const auto& plot) { return draw(plot, width); }, chart.plot);
}

/// The rules for the classes of a drawing, in light and dark.
std::string_view style_sheet();

}  // namespace standoff::reports::svg
