#pragma once

#include "games/arena/game_entry.hpp"

namespace standoff::jokenpo {

/// For the registry.
GameEntry entry();

}  // namespace standoff::jokenpo
