#pragma once

#include "games/arena/game_entry.hpp"

namespace standoff::custom {

/// Games in .nfg and .csv files.
GameEntry matrix_entry();

}  // namespace standoff::custom
