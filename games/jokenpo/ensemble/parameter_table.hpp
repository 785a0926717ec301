// The name, range and meaning of each of the ensemble's parameters.
#pragma once

#include <functional>
#include <span>
#include <string>

#include "games/common/text.hpp"
#include "games/jokenpo/ensemble/parameters.hpp"

namespace standoff::jokenpo {

/// One number, or one for each level.
struct NumberParameter {
  std::string name;
  std::function<std::span<double>(Parameters&)> numbers;
  Range<double> range;
  std::string meaning;
};

struct SwitchParameter {
  std::string name;
  bool Parameters::* value;
  std::string meaning;
};

std::span<const NumberParameter> number_parameters();
std::span<const SwitchParameter> switch_parameters();

// The page varies its parameters from day to day.

/// Draws from the page's ranges, scaled where a parameter is not at the page's nominal value. The
/// draws for a day are standoff's own, not those that the page makes for a date and a name.
Parameters jittered(Parameters parameters, std::uint32_t day);

}  // namespace standoff::jokenpo
