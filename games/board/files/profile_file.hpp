// A bot's profile, as its makers write it.
#pragma once

#include <filesystem>

#include "games/board/bots/profile.hpp"

namespace standoff::board {

/// Reads `difficulty`, `archetype`, `aggression` and `tradeAppetite`. Throws an InputError.
Profile read_profile(const std::filesystem::path& path);

}  // namespace standoff::board
