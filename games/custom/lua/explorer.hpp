// Finds every state of a script that play can reach, breadth first.
#pragma once

#include <array>
#include <map>
#include <vector>

#include "games/custom/lua/script.hpp"
#include "games/custom/lua/state_set.hpp"

namespace standoff::lua {

struct Explored {
  StateSet states;
  stochastic::Game game;
  /// Each distinct list of actions, with its number; and those of each seat, by state.
  std::map<std::vector<Atom>, std::uint32_t> menus;
  std::array<std::vector<std::uint32_t>, 2> menu_of;
};

/// Refuses functions that answer differently when they are asked again.
/// A ScriptError from here also says in which state it arose, and what leads there.
Explored explore(Script& script, const arena::Host& host);

}  // namespace standoff::lua
