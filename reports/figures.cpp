#include "reports/figures.hpp"

#include <algorithm>
#include <cmath>

#include "games/common/text.hpp"

namespace standoff::reports {
namespace {

constexpr NumberFormat kCoarsestFigure = NumberFormat::fixed(4);
constexpr NumberFormat kFinestFigure = NumberFormat::fixed(12);

/// Bounds this close, as a share of the magnitude, are as good as the digits that are shown.
constexpr double kRoundingOnly = 1e-11;

/// As many decimals as the bounds support, and one more.
std::string within(double value, Bounds bounds, double magnitude) {
  const double digits = std::ceil(-std::log10(std::max(bounds.width(), 1e-20 * magnitude)));
  const double decimals =
      std::clamp<double>(digits, kCoarsestFigure.for_magnitude(magnitude).decimals,
                         kFinestFigure.for_magnitude(magnitude).decimals);
  return format_number(value, NumberFormat::fixed(static_cast<int>(decimals)));
}

}  // namespace

Figure proven(std::string label, double value, Bounds bounds, double magnitude) {
  return {std::move(label), within(value, bounds, magnitude),
          "proven to lie in " + format_bounds(bounds, magnitude)};
}

Figure exact_or_proven(std::string label, Bounds bounds, double magnitude) {
  if (bounds.width() > kRoundingOnly * magnitude) {
    return proven(std::move(label), bounds.middle(), bounds, magnitude);
  }
  return {std::move(label), format_number(bounds.middle(), kFinestFigure.for_magnitude(magnitude)),
          "exact"};
}

Data add_written_files(Figures& figures, std::span<const WrittenFile> files) {
  Data::Array records;
  for (const auto& [path, bytes] : files) {
    figures.push_back({"Wrote", path, with_commas(bytes) + " bytes"});
    records.emplace_back(Data::Object{{"path", path}, {"bytes", bytes}});
  }
  return records;
}

}  // namespace standoff::reports
