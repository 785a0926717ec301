// The ensemble against every threat, for `report`.
#pragma once

#include <vector>

#include "games/jokenpo/exploit/exploit.hpp"

namespace standoff::jokenpo {

/// In the order of Threat. Each has its study, and the first has the trade-off over budgets.
std::vector<Exploit> survey(const ArenaGame& game, const Work& work);

}  // namespace standoff::jokenpo
