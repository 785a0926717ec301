// From a Lua game's states to its tree. A seat's key lists all that it has seen and chosen, so
// recall is perfect.
#pragma once

#include <functional>

#include "games/hidden/game.hpp"
#include "games/lua/model.hpp"

namespace standoff::lua {

/// The pair of actions that was just played.
struct Step {
  StateId state = 0;
  std::array<std::size_t, 2> actions{};
};

/// The word that a seat learns on arriving in a state. There is no step at the start.
using Observe = std::function<std::optional<std::string>(StateId next, Player seat,
                                                         const std::optional<Step>& step)>;

/// Asks `observe` once for each outcome of each pair of actions, and a sample again. Throws an
/// InputError for a cycle without a turn limit, for a tree that cannot fit, and where one key has
/// two lists of actions.
hidden::Game unfold(const Model& model, const Observe& observe, const Monitor& monitor);

/// The tree of a game in which the players see every state, and each other's actions after each
/// turn.
hidden::Game unfold_open(const Model& model, const Monitor& monitor);

}  // namespace standoff::lua
