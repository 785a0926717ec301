#pragma once

#include "games/arena/game_entry.hpp"

namespace standoff::board {

GameEntry entry();

}  // namespace standoff::board
