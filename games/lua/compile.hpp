// From a user's Lua file to a game that can be solved.
#pragma once

#include <array>
#include <map>
#include <memory>
#include <vector>

#include "games/arena/agent.hpp"
#include "games/common/options.hpp"
#include "games/hidden/game.hpp"
#include "games/lua/model.hpp"
#include "games/lua/script.hpp"
#include "games/lua/state_set.hpp"

namespace standoff::lua {

// Each throws an InputError that names the file and, where there is one, the line.

struct Compiled {
  std::shared_ptr<const Model> model;
  /// Null unless the rules have `observe`. If they do, the model shows more than the players see.
  std::shared_ptr<const hidden::Game> hidden;
};

Compiled compile(const Named& spec, const arena::Host& host);

/// Those that the script asks for as it loads, with their defaults.
std::vector<OptionHelp> options_of(const Named& spec, const FileReader& reader);

// Finds every state of a script that play can reach, breadth first.

struct Explored {
  StateSet states;
  stochastic::Game game;
  /// Each distinct list of actions, with its number; and those of each seat, by state.
  std::map<std::vector<Atom>, std::uint32_t> menus;
  std::array<std::vector<std::uint32_t>, 2> menu_of;
  /// The first two outcomes of any step that nothing tells apart.
  std::optional<SharedTable> repeat;
};

/// Refuses functions that answer differently when they are asked again.
/// A ScriptError from here also says in which state it arose, and what leads there. It may
/// replace `script` by one that is loaded afresh.
Explored explore(std::unique_ptr<Script>& script, const arena::Host& host);

/// Whether the rules have `observe`. It only loads the script.
bool hides_information(const Named& spec, const FileReader& reader);

}  // namespace standoff::lua
