#include <algorithm>
#include <cmath>

#include "reports/render/svg/guides.hpp"
#include "reports/render/svg/plots.hpp"

namespace standoff::reports::svg {
namespace {

class RangePainter {
 public:
  RangePainter(const RangePlot& plot, double width)
      : plot_(plot), width_(width), scale_(plot.axis, numbers_of(plot), width / 120) {
    double names = 0;
    double figures = 0;
    for (const auto& [name, readings] : plot.rows) {
      names = std::max(names, width_of(name));
      for (const Reading& reading : readings)
        figures = std::max(figures, width_of(figure_of(reading)));
    }
    const double overhang = widest_of(scale_.tick_names()) / 2;
    area_.x = std::max(std::min(names, 0.36 * width) + kGap, overhang);
    area_.width = width - area_.x - std::max(figures + kGap, overhang) - 1;
  }

  Drawing draw() && {
    area_.y = draw_key(canvas_, {0, 0, width_}, plot_.series, kGap,
                       [&](std::size_t series, Point at) { canvas_.marker(at, series); });
    if (plot_.reference) area_.y += kLineHeight;
    const double row_height =
        kLane * static_cast<double>(std::max<std::size_t>(plot_.series.size(), 1)) + 6;
    area_.height = row_height * static_cast<double>(plot_.rows.size());
    const double bottom = draw_axis();
    double top = area_.y;
    for (const RangePlot::Row& row : plot_.rows) {
      draw_row(row, {0, top, width_, row_height});
      top += row_height;
    }
    return std::move(canvas_).finish(width_, bottom);
  }

 private:
  static constexpr double kGap = 10;
  static constexpr double kLane = 15;

  static std::vector<double> numbers_of(const RangePlot& plot) {
    std::vector<double> numbers;
    if (plot.has_bars) numbers.push_back(0);
    if (plot.reference) numbers.push_back(plot.reference->value);
    for (const RangePlot::Row& row : plot.rows) add_numbers(numbers, row.readings);
    return numbers;
  }

  [[nodiscard]] std::string figure_of(const Reading& reading) const {
    if (reading.value) return brief(*reading.value, plot_.axis.format);
    return format_reading({}, reading.interval, plot_.axis.format);
  }

  [[nodiscard]] double x_of(double number) const {
    return area_.x + area_.width * scale_.share_of(number);
  }

  double draw_axis() {
    const std::vector<double>& ticks = scale_.ticks();
    const std::size_t stride =
        stride_for({"", scale_.tick_names()}, x_of(ticks[1]) - x_of(ticks[0]));
    for (std::size_t index = 0; index < ticks.size(); ++index) {
      const double x = x_of(ticks[index]);
      canvas_.line({x, area_.y}, {x, area_.bottom()}, ticks[index] == 0 ? "axis" : "grid");
      if (index % stride != 0) continue;
      canvas_.text({x, area_.bottom() + kGap}, scale_.tick_names()[index], {Anchor::Middle});
    }
    if (const auto& reference = plot_.reference) {
      const double x = x_of(reference->value);
      const double half = width_of(reference->name) / 2;
      canvas_.line({x, area_.y}, {x, area_.bottom()}, "reference");
      canvas_.text({std::max(half, std::min(x, width_ - half)), area_.y - kLineHeight / 2},
                   reference->name, {Anchor::Middle, "faint"});
    }
    const bool fits = width_of(plot_.axis.label) <= area_.width;
    return canvas_.wrapped(
        {fits ? area_.x : 0, area_.bottom() + 2 * kGap, fits ? area_.width : width_},
        plot_.axis.label, {Anchor::Middle, "faint"});
  }

  void draw_row(const RangePlot::Row& row, const Box& box) {
    std::string tip = row.name;
    for (const auto& [value, interval] : row.readings) {
      if (value || interval) tip += "; " + format_reading(value, interval, plot_.axis.format);
    }
    canvas_.open_group(R"(class="row")", tip);
    canvas_.rectangle(box, "stripe");
    canvas_.text({area_.x - kGap, box.centre().y}, shortened(row.name, area_.x - kGap),
                 {Anchor::End});
    for (std::size_t series = 0; series < row.readings.size(); ++series) {
      draw_reading(row.readings[series], series,
                   box.y + 3 + kLane * (static_cast<double>(series) + 0.5));
    }
    canvas_.close_group();
  }

  void draw_reading(const Reading& reading, std::size_t series, double y) {
    const auto& [value, interval] = reading;
    if (value && plot_.has_bars) {
      const double left = x_of(std::min(*value, 0.0));
      canvas_.rectangle({left, y - 6, x_of(std::max(*value, 0.0)) - left, 12},
                        "bar " + series_class(series));
    }
    if (interval) {
      const std::string classes = plot_.has_bars ? "whisker" : "whisker " + series_class(series);
      const bool is_open = !std::isfinite(interval->width());
      canvas_.line({x_of(interval->lower), y}, {x_of(interval->upper), y},
                   is_open ? classes + " open" : classes);
      for (const double end : {interval->lower, interval->upper}) {
        if (std::isfinite(end)) canvas_.line({x_of(end), y - 6}, {x_of(end), y + 6}, classes);
      }
    }
    if (value && !plot_.has_bars) canvas_.marker({x_of(*value), y}, series);
    if (value || interval)
      canvas_.text({width_ - 1, y}, figure_of(reading), {Anchor::End, "faint"});
  }

  const RangePlot& plot_;
  double width_;
  Scale scale_;
  Box area_;
  Canvas canvas_;
};

}  // namespace

Drawing draw(const RangePlot& plot, double width) {
  return RangePainter(plot, width).draw();
}

}  // namespace standoff::reports::svg
