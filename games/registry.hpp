// The built-in games, by name.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "games/arena/agent_spec.hpp"
#include "games/arena/game.hpp"
#include "games/common/options.hpp"
#include "games/duel/rules.hpp"

namespace standoff {

struct GameEntry {
  std::string name;
  std::string summary;
  std::span<const OptionHelp> options;
  std::vector<arena::AgentHelp> agents;
  std::unique_ptr<arena::Game> (*open)(std::string_view options, const arena::Host& host);
};

std::span<const GameEntry> built_in_games();

/// `spec` is a name, perhaps with options. Throws an InputError if no game has that name.
const GameEntry& find_game(std::string_view spec);

std::unique_ptr<arena::Game> open_game(std::string_view spec, const arena::Host& host);

/// For the commands that only the duel has.
duel::Rules read_duel(std::string_view spec);

}  // namespace standoff
