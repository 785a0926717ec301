// Pictures of a solution, from its atlas.
#pragma once

#include "games/tabular/solve.hpp"
#include "reports/document.hpp"

namespace standoff::reports {

/// The values and the mixes. The slice must have a field.
Section state_maps(const tabular::Solution& solution, const tabular::Atlas& atlas);

/// Empty unless the turn limit changes what a state on the map is worth.
std::optional<Section> last_turns(const tabular::Solution& solution, const tabular::Atlas& atlas);

/// For the two maps of `state_maps`; see render/assets/state_explorer.js.
Widget state_explorer(const tabular::Solution& solution, const tabular::Atlas& atlas,
                      const HeatMap& values, const std::optional<MixMap>& mixes);

}  // namespace standoff::reports
