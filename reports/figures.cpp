#include "reports/figures.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include "games/common/text.hpp"

namespace standoff::reports {
namespace {

constexpr NumberFormat kCoarsestFigure = NumberFormat::fixed(4);
constexpr NumberFormat kFinestFigure = NumberFormat::fixed(6);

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
  const std::string shown = within(value, bounds, magnitude);
  const bool is_sharp = within(bounds.lower, bounds, magnitude) == shown &&
                        within(bounds.upper, bounds, magnitude) == shown;
  return {
      std::move(label), shown,
      is_sharp ? "proven to these digits" : "proven to lie in " + format_bounds(bounds, magnitude)};
}

Figure exact_or_proven(std::string label, Bounds bounds, double magnitude) {
  if (bounds.width() > kRoundingOnly * magnitude) {
    return proven(std::move(label), bounds.middle(), bounds, magnitude);
  }
  // A small number that is more than rounding keeps three digits.
  const double share = std::abs(bounds.middle()) / magnitude;
  const int more = share > 10 * kRoundingOnly
                       ? std::max(0, -4 - static_cast<int>(std::floor(std::log10(share))))
                       : 0;
  return {std::move(label),
          format_number(bounds.middle(), kFinestFigure.finer(more).for_magnitude(magnitude)),
          "exact to these digits"};
}

Figure in_full(Bounds bounds, double magnitude) {
  return {"", format_number(bounds.middle(), NumberFormat::fixed(12).for_magnitude(magnitude)),
          bounds.width() > kRoundingOnly * magnitude
              ? "proven to lie in " + format_bounds(bounds, magnitude)
              : "exact"};
}

void lead_with_missed_limit(Document& document, double limit, double proven) {
  document.finding = fmt::format(
      "No table was proven within the limit of {}, so none was written. The best one found is "
      "proven within {}.",
      format_shortest(limit), format_at_most(proven));
  document.sections.front().blocks = {
      Paragraph().with_hint("Raise --max-exploitability to get it.")};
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
