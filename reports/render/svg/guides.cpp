#include "reports/render/svg/guides.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

namespace standoff::reports::svg {
namespace {

/// The least of 1, 2 and 5 times a power of ten that is as large.
double round_step(double least) {
  const double power = std::pow(10.0, std::floor(std::log10(least)));
  for (const double factor : {1, 2, 5}) {
    if (factor * power >= least * (1 - 1e-9)) return factor * power;
  }
  return 10 * power;
}

}  // namespace

std::string brief(double number, NumberFormat format) {
  constexpr std::size_t kLongestWithoutSign = 9;
  const std::string text = format_number(number, format);
  return text.size() <= kLongestWithoutSign + (text.find_first_of("+-") == 0 ? 1 : 0)
             ? text
             : fmt::format("{:.4g}", number);
}

Scale::Scale(const NumberAxis& axis, std::vector<double> numbers, double steps) {
  constexpr double kFurthest = std::numeric_limits<double>::max() / 16;
  constexpr double kFinest = 1e-9;
  numbers.insert(numbers.end(), axis.includes.begin(), axis.includes.end());
  std::erase_if(numbers, [](double number) { return !(std::abs(number) < kFurthest); });
  if (numbers.empty()) numbers.push_back(0);
  auto [least, most] = std::ranges::minmax(numbers);
  if (most - least <= std::max(kFinest * std::abs(most), 1 / kFurthest)) {
    most = least + (std::abs(least) * kFinest < 1 / kFurthest ? 1 : std::abs(least) / 10);
  }
  const double step = round_step((most - least) / steps);
  const bool in_percent = axis.format.style == NumberFormat::Style::Percent ||
                          axis.format.style == NumberFormat::Style::Probability;
  const int decimals =
      std::max(0, -static_cast<int>(std::floor(std::log10(step) + 1e-9)) - (in_percent ? 2 : 0));
  // A number just beyond a tick does not cost a whole step.
  constexpr double kOverhang = 0.15;
  for (double count = std::floor(least / step + kOverhang);
       ticks_.size() < 2 || ticks_.back() < most - kOverhang * step; ++count) {
    ticks_.push_back(count * step);
    tick_names_.push_back(brief(ticks_.back(), in_percent ? NumberFormat::percent(decimals)
                                                          : NumberFormat::fixed(decimals)));
  }
  range_ = {std::min(least, ticks_.front()), std::max(most, ticks_.back())};
}

double Scale::share_of(double number) const {
  if (std::isnan(number)) return 0;
  return std::clamp((number - range_.lower) / range_.width(), 0.0, 1.0);
}

void add_numbers(std::vector<double>& numbers, std::span<const Reading> readings) {
  for (const auto& [value, interval] : readings) {
    if (value) numbers.push_back(*value);
    if (interval) numbers.insert(numbers.end(), {interval->lower, interval->upper});
  }
}

std::size_t stride_for(const NameAxis& axis, double room) {
  constexpr double kGap = 5;
  return static_cast<std::size_t>(round_step(std::max(1.0, (widest_of(axis.names) + kGap) / room)));
}

Shading::Shading(Bounds range, std::span<const double> numbers) : range_(range) {
  for (const double number : numbers) {
    has_less_ = has_less_ || number < range.lower - 1e-6 * range.width();
    has_more_ = has_more_ || number > range.upper + 1e-6 * range.width();
  }
}

Bounds Shading::around_zero(std::span<const double> numbers) {
  double reach = 0;
  bool has_negative = false;
  for (const double number : numbers) {
    if (std::isfinite(number)) reach = std::max(reach, std::abs(number));
    has_negative = has_negative || number < 0;
  }
  if (reach == 0) reach = 1;
  return {has_negative ? -reach : 0, reach};
}

void Shading::paint(Canvas& canvas, const Box& box, double value) const {
  const double zero = std::max(0.0, range_.lower);
  const double depth = range_.lower < 0 ? std::abs(value) : std::max(0.0, value - zero);
  canvas.rectangle(box, value < 0 && range_.lower < 0 ? "shade below" : "shade",
                   fmt::format(R"( fill-opacity="{:.2f}")",
                               depth < range_.upper - zero ? depth / (range_.upper - zero) : 1));
}

double Shading::draw_key(Canvas& canvas, const Box& room, const NumberAxis& scale) const {
  constexpr int kSwatches = 11;
  constexpr double kGap = 6;
  const std::string least = (has_less_ ? "≤ " : "") + brief(range_.lower, scale.format);
  const std::string most = (has_more_ ? "≥ " : "") + brief(range_.upper, scale.format);
  const double side = std::floor(std::min(
      14.0, (room.width - 2 * (kGap + std::max(width_of(least), width_of(most)))) / kSwatches));
  const double left = room.centre().x - side * kSwatches / 2;
  const double middle = room.y + kLineHeight / 2;
  for (int swatch = 0; swatch < kSwatches; ++swatch) {
    paint(canvas, {left + swatch * side, middle - 6, side, 12},
          std::lerp(range_.lower, range_.upper, swatch / (kSwatches - 1.0)));
  }
  canvas.text({left - kGap, middle}, least, {Anchor::End});
  canvas.text({left + side * kSwatches + kGap, middle}, most);
  return canvas.wrapped({room.x, room.y + kLineHeight + 2, room.width}, scale.label,
                        {Anchor::Middle, "faint"});
}

double draw_key(Canvas& canvas, const Box& room, std::span<const std::string> names,
                double sample_width, const std::function<void(std::size_t, Point)>& draw_sample) {
  constexpr double kGap = 4;
  constexpr double kBetween = 10;
  constexpr double kRow = kLineHeight + 2;
  if (names.empty()) return room.y;
  Point at{room.x, room.y + kRow / 2};
  for (std::size_t index = 0; index < names.size(); ++index) {
    const std::string name = shortened(names[index], room.width - sample_width - kGap);
    const double width = sample_width + kGap + width_of(name);
    if (at.x > room.x && at.x + width > room.right()) at = {room.x, at.y + kRow};
    draw_sample(index, {at.x + sample_width / 2, at.y});
    canvas.text({at.x + sample_width + kGap, at.y}, name);
    at.x += width + kBetween;
  }
  return at.y + kRow / 2 + kGap;
}

}  // namespace standoff::reports::svg
