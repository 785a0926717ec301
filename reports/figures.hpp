// Every headline number says what kind it is: exact, a proven bound, or an estimate.
#pragma once

#include <span>
#include <string>

#include "reports/document.hpp"

namespace standoff::reports {

// `magnitude` is the power of ten that the game's payoffs are of.

/// A number with the bounds that are proven for it.
Figure proven(std::string label, double value, Bounds bounds, double magnitude = 1);

/// A number whose bounds differ by rounding only is shown as exact; any other as `proven`.
Figure exact_or_proven(std::string label, Bounds bounds, double magnitude = 1);

/// The same with twelve decimals, for a file that has no JSON beside it.
Figure in_full(Bounds bounds, double magnitude);

/// `[lower, upper]`.
inline Data interval_data(Bounds interval) {
  return Data::Array{interval.lower, interval.upper};
}

/// Replaces the opening of an export. `proven` is the least limit that its table would have met.
void lead_with_missed_limit(Document& document, double limit, double proven);

struct WrittenFile {
  std::string path;
  std::size_t bytes = 0;
};

/// Adds a figure for each, and returns the value of the JSON key `files`.
Data add_written_files(Figures& figures, std::span<const WrittenFile> files);

}  // namespace standoff::reports
