// The built-in games, by name.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "games/common/options.hpp"
#include "games/duel/rules.hpp"

namespace standoff {

struct GameEntry {
  std::string name;
  std::string summary;
  std::span<const OptionHelp> options;
};

std::span<const GameEntry> built_in_games();

/// `spec` is a name, perhaps with options. Throws an InputError if no game has that name.
const GameEntry& find_game(std::string_view spec);

/// For the commands that only the duel has.
duel::Rules read_duel(std::string_view spec);

}  // namespace standoff
