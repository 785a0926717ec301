// Draws each kind of plot, at most so wide.
#pragma once

#include <string>

#include "reports/chart.hpp"
#include "reports/render/svg/canvas.hpp"

namespace standoff::reports::svg {

// The named rows and columns around a map of cells.

class CellFrame {
 public:
  /// Draws the axes. Cells are as large as `cell`, or smaller to fit the width. The axes must
  /// outlive the frame.
  CellFrame(Canvas& canvas, const NameAxis& rows, const NameAxis& columns, Box cell, double width);

  /// Few cells may be larger.
  static double usual_side(const NameAxis& columns) { return columns.names.size() <= 5 ? 58 : 44; }

  [[nodiscard]] Box box_of(std::size_t cell) const;
  /// Such as "ammo 1, opponent ammo 0".
  [[nodiscard]] std::string name_of(std::size_t cell) const;
  /// Numbers the group, for scripts.
  void open_cell(Canvas& canvas, std::size_t cell, bool is_empty, std::string_view tip) const;
  /// The whole width, below the cells.
  [[nodiscard]] Box room_below() const { return {0, area_.bottom() + 8, width_}; }

 private:
  double draw_columns(Canvas& canvas) const;
  void draw_rows(Canvas& canvas, double room) const;

  const NameAxis& rows_;
  const NameAxis& columns_;
  Box cell_;
  Box area_;
  double width_ = 0;
};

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
