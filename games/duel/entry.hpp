#pragma once

#include "games/arena/game_entry.hpp"

namespace standoff::duel {

/// The duel's line in the registry.
GameEntry entry();

}  // namespace standoff::duel
