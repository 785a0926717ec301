#include <algorithm>
#include <cmath>
#include <utility>

#include "reports/render/svg/guides.hpp"
#include "reports/render/svg/plots.hpp"

namespace standoff::reports::svg {
namespace {

class LinePainter {
 public:
  LinePainter(const LinePlot& plot, double width)
      : plot_(plot), width_(width), scale_(plot.axis, numbers_of(plot), 5) {
    area_.x = widest_of(scale_.tick_names()) + kGap;
    area_.width = width - area_.x - kGap;
    area_.height = 200;
  }

  Drawing draw() && {
    std::vector<std::string> names;
    for (const LinePlot::Line& line : plot_.lines) names.push_back(line.name);
    if (names.size() == 1) names.clear();
    const double top =
        draw_key(canvas_, {0, 0, width_}, names, 26, [&](std::size_t series, Point at) {
          canvas_.line({at.x - 13, at.y}, {at.x + 13, at.y}, "curve " + series_class(series));
          canvas_.marker(at, series);
        });
    area_.y = canvas_.wrapped({0, top, width_}, plot_.axis.label, {.classes = "faint"}) + 10;
    const double bottom = draw_axes();
    for (std::size_t series = 0; series < plot_.lines.size(); ++series) draw_line(series);
    return std::move(canvas_).finish(width_, bottom);
  }

 private:
  static constexpr double kGap = 6;

  static std::vector<double> numbers_of(const LinePlot& plot) {
    std::vector<double> numbers;
    for (const LinePlot::Line& line : plot.lines) add_numbers(numbers, line.readings);
    return numbers;
  }

  [[nodiscard]] double spacing() const {
    return area_.width / static_cast<double>(plot_.positions.names.size());
  }

  [[nodiscard]] Point point_of(std::size_t position, double number) const {
    return {area_.x + spacing() * (static_cast<double>(position) + 0.5),
            area_.bottom() - area_.height * scale_.share_of(number)};
  }

  double draw_axes() {
    for (std::size_t index = 0; index < scale_.ticks().size(); ++index) {
      const double tick = scale_.ticks()[index];
      const double y = point_of(0, tick).y;
      canvas_.line({area_.x, y}, {area_.right(), y}, tick == 0 ? "axis" : "grid");
      canvas_.text({area_.x - kGap, y}, scale_.tick_names()[index], {Anchor::End});
    }
    const std::vector<std::string>& names = plot_.positions.names;
    const double room = area_.width / 4;
    const std::size_t stride = stride_for(plot_.positions, spacing());
    for (std::size_t index = 0; index < names.size(); index += stride) {
      const double x = point_of(index, 0).x;
      const std::string name = shortened(names[index], room);
      if (std::abs(x - width_ / 2) + width_of(name) / 2 > width_ / 2) continue;
      canvas_.line({x, area_.bottom()}, {x, area_.bottom() + 4}, "axis");
      canvas_.text({x, area_.bottom() + 14}, name, {Anchor::Middle});
    }
    return canvas_.wrapped({area_.x, area_.bottom() + 24, area_.width}, plot_.positions.label,
                           {Anchor::Middle, "faint"});
  }

  void draw_line(std::size_t series) {
    constexpr double kMarkerSpacing = 24;
    const auto& [name, readings] = plot_.lines[series];
    const std::string style = series_class(series);
    const auto stride = static_cast<std::size_t>(std::ceil(kMarkerSpacing / spacing()));
    canvas_.open_group("", name);
    std::vector<Point> run;
    for (std::size_t index = 0; index < readings.size(); ++index) {
      const auto& [value, interval] = readings[index];
      if (interval) {
        canvas_.line(point_of(index, interval->lower), point_of(index, interval->upper),
                     "whisker " + style);
      }
      if (!value) continue;
      run.push_back(point_of(index, *value));
      const bool ends_run = index + 1 == readings.size() || !readings[index + 1].value;
      // The series take turns, so that lines which coincide still show each marker.
      if ((index + series) % stride == 0 || (ends_run && run.size() == 1)) {
        canvas_.marker(run.back(), series);
      }
      if (ends_run) canvas_.polyline(std::exchange(run, {}), "curve " + style);
    }
    canvas_.close_group();
  }

  const LinePlot& plot_;
  double width_;
  Scale scale_;
  Box area_;
  Canvas canvas_;
};

}  // namespace

Drawing draw(const LinePlot& plot, double width) {
  return LinePainter(plot, width).draw();
}

}  // namespace standoff::reports::svg
