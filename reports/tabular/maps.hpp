// What the maps of a tabular game's states share.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "games/tabular/exploit/leaks.hpp"
#include "games/tabular/slice.hpp"
#include "games/tabular/solve.hpp"
#include "games/tabular/tabular_game.hpp"
#include "reports/chart.hpp"
#include "reports/document.hpp"

namespace standoff::reports {

/// Says so if later payoffs count less.
std::string payoff_unit(const tabular::TabularGame& game);

NameAxis axis_of(const tabular::Slice::Side& side, const tables::Legend& legend);

/// Takes mixes over all the actions of a legend, and if those are too many, drops the ones that no
/// cell uses. Empty if too many remain.
std::optional<MixMap> with_used_actions(MixMap map, const tables::Legend& legend);

/// The values and the mixes. The slice must have a field.
Section state_maps(const tabular::Solution& solution, const tabular::SolutionMap& map);

/// Empty unless the turn limit changes what a state on the map is worth.
std::optional<Section> last_turns(const tabular::Solution& solution,
                                  const tabular::SolutionMap& map);

/// For the two maps of `state_maps`; see render/assets/state_explorer.js.
Widget state_explorer(const tabular::Solution& solution, const tabular::SolutionMap& map,
                      const HeatMap& values, const std::optional<MixMap>& mixes);

// Where an agent loses, as maps over two fields of the state.

/// The losses, and the mixes that would mend them. `leaks` has the largest first.
std::vector<Block> leak_maps(const tabular::TabularGame& game, Player seat,
                             std::span<const tabular::Leak> leaks);

}  // namespace standoff::reports
