// The page varies its parameters from day to day.
#pragma once

#include "games/jokenpo/ensemble/parameters.hpp"

namespace standoff::jokenpo {

/// Draws from the page's ranges, scaled where a parameter is not at the page's nominal value. The
/// draws for a day are standoff's own, not those that the page makes for a date and a name.
Parameters jittered(Parameters parameters, std::uint32_t day);

}  // namespace standoff::jokenpo
