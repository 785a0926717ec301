// The built-in games by name, and users' games by their files' extensions or else their text.
#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "games/arena/game_entry.hpp"

namespace standoff {

std::span<const GameEntry> all_games();

/// The name or the path, and the options. Built-in names win over files.
Named split_game(std::string_view spec);

/// Throws an InputError if `spec` names no game.
const GameEntry& find_game(std::string_view spec, const Encoding& encoding = {});

std::unique_ptr<arena::Game> open_game(std::string_view spec, const arena::Host& host);

}  // namespace standoff
