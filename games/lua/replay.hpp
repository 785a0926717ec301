// A game that has been played, turn by turn, judged against the equilibrium.
#pragma once

#include <array>
#include <vector>

#include "games/common/json_field.hpp"
#include "games/lua/arena_game.hpp"

namespace standoff::lua {

struct JudgedTurn {
  StateId state = 0;
  std::array<std::size_t, 2> actions{};
  /// The first seat's, before any discount.
  double reward = 0;
  bool ends_game = false;
  /// What each seat's action gives away against an opponent who plays the equilibrium.
  std::array<double, 2> costs{};
};

std::vector<JudgedTurn> judge_game(const ArenaGame& game, const arena::Transcript& transcript);

/// Reads the `turns` of a game that `play` saved. Throws an InputError if the rules do not allow
/// one.
arena::Transcript read_transcript(const Model& game, const JsonField& turns);

}  // namespace standoff::lua
