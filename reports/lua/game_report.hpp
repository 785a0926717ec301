// The report of `play` on a user's game.
#pragma once

#include <array>
#include <span>
#include <string>

#include "games/lua/replay.hpp"
#include "reports/document.hpp"

namespace standoff::reports {

Document report_lua_game(const lua::Model& game, const arena::PlayedGame& played,
                         std::span<const lua::JudgedTurn> turns);

}  // namespace standoff::reports
