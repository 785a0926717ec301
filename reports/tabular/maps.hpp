// What the maps of a tabular game's states share.
#pragma once

#include <string>
#include <vector>

#include "games/tabular/slice.hpp"
#include "reports/chart.hpp"

namespace standoff::reports {

/// Says so if later payoffs count less.
std::string payoff_unit(const tabular::TabularGame& game);

NameAxis axis_of(const tabular::Slice::Side& side, const tabular::Legend& legend);

/// Takes mixes over all the actions of a legend, and if those are too many, drops the ones that no
/// cell uses. Empty if too many remain.
std::optional<MixMap> with_used_actions(MixMap map, const tabular::Legend& legend);

}  // namespace standoff::reports
