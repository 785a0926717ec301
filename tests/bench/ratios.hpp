// Speed is stated as a ratio between two benchmarks of the same run.
#pragma once

#include <string>
#include <vector>

namespace standoff::bench {

/// Printed as "`label`: time of `slow` / time of `fast`", from each one's quickest repetition.
struct Ratio {
  std::string label;
  std::string slow;
  std::string fast;
};

/// Each registers its benchmarks and returns the ratios to print.
std::vector<Ratio> register_duel_solver();

}  // namespace standoff::bench
