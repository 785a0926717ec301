#include "reports/numbers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace standoff::reports {
namespace {

constexpr int kMostDecimals = 14;

std::string fixed(double number, int decimals) {
  const std::string text = fmt::format("{:.{}f}", number, decimals);
  const bool is_negative_zero = text[0] == '-' && text.find_first_not_of("-0.") == text.npos;
  return is_negative_zero ? text.substr(1) : text;
}

/// "1e-09" becomes "1e-9".
std::string trim_exponent(std::string text) {
  const std::size_t mark = text.find('e');
  if (mark != std::string::npos && text[mark + 2] == '0') text.erase(mark + 2, 1);
  return text;
}

}  // namespace

NumberFormat NumberFormat::for_magnitude(double magnitude) const {
  return {style, std::max(0, decimals - static_cast<int>(std::lround(std::log10(magnitude))))};
}

std::string format_number(double number, NumberFormat format) {
  using Style = NumberFormat::Style;
  if (format.style == Style::Signed && std::isinf(number)) return number > 0 ? "+∞" : "-∞";
  if (!std::isfinite(number)) return "unknown";
  if (format.style == Style::Fixed) return fixed(number, format.decimals);
  if (format.style == Style::Percent) return fixed(number * 100, format.decimals) + "%";
  if (format.style == Style::Signed) {
    const std::string text = fixed(number, format.decimals);
    return text[0] == '-' ? text : '+' + text;
  }
  if (number == 0) return "·";
  const double step = std::pow(10.0, -format.decimals);
  if (number * 100 < step / 2) return "<" + fixed(step, format.decimals) + "%";
  return fixed(number * 100, format.decimals) + "%";
}

Bounds round_outwards(Bounds interval, NumberFormat format) {
  const bool in_percent = format.style == NumberFormat::Style::Percent;
  const double scale = std::pow(10.0, format.decimals + (in_percent ? 2 : 0));
  return {std::floor(interval.lower * scale) / scale, std::ceil(interval.upper * scale) / scale};
}

std::string format_interval(Bounds interval, NumberFormat format) {
  const auto [lower, upper] = round_outwards(interval, format);
  return fmt::format("[{}, {}]", format_number(lower, format), format_number(upper, format));
}

std::string format_reading(std::optional<double> value, std::optional<Bounds> interval,
                           NumberFormat format) {
  return (value ? format_number(*value, format) : "") + (value && interval ? " " : "") +
         (interval ? format_interval(*interval, format) : "");
}

std::string format_shortest(double number) {
  return trim_exponent(fmt::format("{}", number == 0 ? 0.0 : number));
}

std::string format_at_most(double bound) {
  if (!std::isfinite(bound)) return "unknown";
  if (bound <= 0) return "0";
  const long double unit = std::pow(10.0L, std::floor(std::log10(bound)) - 1);
  return trim_exponent(fmt::format("{:.2g}", static_cast<double>(std::ceil(bound / unit) * unit)));
}

std::string format_bounds(Bounds bounds, double magnitude) {
  const double small = std::min(magnitude, 1.0);
  const int most = NumberFormat::fixed(kMostDecimals).for_magnitude(small).decimals;
  int decimals = NumberFormat::fixed(4).for_magnitude(magnitude).decimals;
  if (std::isfinite(bounds.width()) && bounds.width() > 0) {
    const int needed = 1 - static_cast<int>(std::floor(std::log10(bounds.width())));
    decimals = std::clamp(needed, decimals, most);
  }
  // A double holds 15 digits in all.
  const double size = std::max({small, std::abs(bounds.lower), std::abs(bounds.upper)}) / small;
  if (std::isfinite(size)) {
    decimals = std::clamp(most - static_cast<int>(std::log10(size)), 0, decimals);
  }
  const long double scale = std::pow(10.0L, decimals);
  const auto end = [&](long double rounded) {
    return std::isfinite(rounded) ? fixed(static_cast<double>(rounded / scale), decimals)
                                  : "unknown";
  };
  return fmt::format("[{}, {}]", end(std::floor(bounds.lower * scale)),
                     end(std::ceil(bounds.upper * scale)));
}

}  // namespace standoff::reports
