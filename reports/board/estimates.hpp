// How the board's reports state estimates.
#pragma once

#include "reports/figures.hpp"
#include "solvers/statistics/intervals.hpp"

namespace standoff::reports {

/// `{"estimate": x, "interval": [lower, upper]}`.
Data estimate_data(const statistics::Estimate& estimate);

/// Such as "31.2% [30.5%, 31.9%]".
std::string format_estimate(const statistics::Estimate& estimate, NumberFormat format);

/// Such as "an estimated 38.1% of its games (95% interval [37.1%, 39.1%])".
std::string win_rate_in_words(const statistics::Estimate& rate);

/// A difference between two chances, in percentage points, such as "+6.2 [+5.5, +6.9]".
std::string format_points(const statistics::Estimate& difference);

/// An interval of prices, such as "[180, 240]" or "[900, ∞)".
std::string format_prices(Bounds interval);

}  // namespace standoff::reports
