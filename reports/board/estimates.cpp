#include "reports/board/estimates.hpp"

#include <fmt/format.h>

#include <cmath>

namespace standoff::reports {

Data estimate_data(const statistics::Estimate& estimate) {
  return Data::Object{{"estimate", estimate.value}, {"interval", interval_data(estimate.interval)}};
}

std::string format_estimate(const statistics::Estimate& estimate, NumberFormat format) {
  return format_number(estimate.value, format) + ' ' + format_interval(estimate.interval, format);
}

std::string win_rate_in_words(const statistics::Estimate& rate) {
  constexpr NumberFormat kRate = NumberFormat::percent(1);
  return "an estimated " + format_number(rate.value, kRate) + " of its games (95% interval " +
         format_interval(rate.interval, kRate) + ")";
}

std::string format_points(const statistics::Estimate& difference) {
  const auto [lower, upper] = difference.interval;
  return format_estimate({100 * difference.value, {100 * lower, 100 * upper}},
                         NumberFormat::with_sign(1));
}

std::string format_prices(Bounds interval) {
  if (std::isinf(interval.lower)) return "unknown";
  if (std::isinf(interval.upper)) return fmt::format("[{:.0f}, ∞)", interval.lower);
  return format_interval(interval, NumberFormat::fixed(0));
}

}  // namespace standoff::reports
