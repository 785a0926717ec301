// Where an agent loses, as maps over two fields of the state.
#pragma once

#include <span>
#include <vector>

#include "games/tabular/exploit/leaks.hpp"
#include "games/tabular/tabular_game.hpp"
#include "reports/document.hpp"

namespace standoff::reports {

/// The losses, and the mixes that would mend them. `leaks` has the largest first.
std::vector<Block> leak_maps(const tabular::TabularGame& game, Player seat,
                             std::span<const tabular::Leak> leaks);

}  // namespace standoff::reports
