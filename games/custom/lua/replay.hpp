// A game that has been played, turn by turn, judged against the equilibrium.
#pragma once

#include <array>
#include <vector>

#include "games/custom/lua/arena_game.hpp"
#include "games/custom/lua/referee.hpp"

namespace standoff::lua {

struct JudgedTurn : PlayedTurn {
  /// What each seat's action gives away against an opponent who plays the equilibrium.
  std::array<double, 2> costs{};
};

std::vector<JudgedTurn> judge_game(const ArenaGame& game, const arena::Histories& histories);

}  // namespace standoff::lua
