// What helps to read a plot: scales, ticks and keys.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "reports/chart.hpp"
#include "reports/render/svg/canvas.hpp"

namespace standoff::reports::svg {

/// The number in its format, or with an exponent where that would be long.
std::string brief(double number, NumberFormat format);

/// A number axis with ticks at round numbers.
class Scale {
 public:
  /// It covers the finite ones of `numbers`, in about so many steps.
  Scale(const NumberAxis& axis, std::vector<double> numbers, double steps);

  /// From 0 to 1. An infinite number is at an end.
  [[nodiscard]] double share_of(double number) const;
  [[nodiscard]] const std::vector<double>& ticks() const { return ticks_; }
  [[nodiscard]] const std::vector<std::string>& tick_names() const { return tick_names_; }

 private:
  Bounds range_;
  std::vector<double> ticks_;
  std::vector<std::string> tick_names_;
};

void add_numbers(std::vector<double>& numbers, std::span<const Reading> readings);

/// Every how many names of an axis one fits, if each has so much room.
std::size_t stride_for(const NameAxis& axis, double room);

/// Shades from none at zero, or at the least of `range`, to full at the value furthest from it.
class Shading {
 public:
  /// `numbers` may go beyond the range.
  Shading(Bounds range, std::span<const double> numbers);
  /// Covers the numbers and zero, and is alike on both sides if any is negative.
  static Bounds around_zero(std::span<const double> numbers);

  void paint(Canvas& canvas, const Box& box, double value) const;
  /// Returns the top of what follows.
  double draw_key(Canvas& canvas, const Box& room, const NumberAxis& scale) const;

 private:
  Bounds range_;
  bool has_less_ = false;
  bool has_more_ = false;
};

/// Names beside the samples that `draw_sample(index, centre)` draws. Returns the top of what
/// follows.
double draw_key(Canvas& canvas, const Box& room, std::span<const std::string> names,
                double sample_width, const std::function<void(std::size_t, Point)>& draw_sample);

}  // namespace standoff::reports::svg
