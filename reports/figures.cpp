#include "reports/figures.hpp"

#include <algorithm>
#include <cmath>

namespace standoff::reports {
namespace {

constexpr int kFigureDecimals = 12;

/// Bounds this close are as good as the digits that are shown.
constexpr double kRoundingOnly = 1e-11;

/// As many decimals as the bounds support, and one more.
std::string within(double value, Bounds bounds) {
  const double digits = std::ceil(-std::log10(std::max(bounds.width(), 1e-20)));
  const double decimals = std::clamp<double>(digits, 4, kFigureDecimals);
  return format_number(value, NumberFormat::fixed(static_cast<int>(decimals)));
}

}  // namespace

Figure proven(std::string label, double value, Bounds bounds) {
  return {std::move(label), within(value, bounds), "proven to lie in " + format_bounds(bounds)};
}

Figure exact_or_proven(std::string label, Bounds bounds) {
  if (bounds.width() > kRoundingOnly) return proven(std::move(label), bounds.middle(), bounds);
  return {std::move(label), format_number(bounds.middle(), NumberFormat::fixed(kFigureDecimals)),
          "exact"};
}

}  // namespace standoff::reports
