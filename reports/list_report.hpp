// The reports of `list`.
#pragma once

#include <span>

#include "games/registry.hpp"
#include "reports/document.hpp"

namespace standoff::reports {

Document report_games(std::span<const GameEntry> games);
Document report_game(const GameEntry& game);

}  // namespace standoff::reports
