// The report of `play` on a user's game.
#pragma once

#include <array>
#include <span>
#include <string>

#include "games/custom/lua/replay.hpp"
#include "reports/document.hpp"

namespace standoff::reports {

/// `payoff` is the first seat's.
Document report_lua_game(const lua::Model& game, const std::array<std::string, 2>& players,
                         std::span<const lua::JudgedTurn> turns, double payoff,
                         arena::Result result);

}  // namespace standoff::reports
