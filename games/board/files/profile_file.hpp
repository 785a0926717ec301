// A bot's profile, as its makers write it.
#pragma once

#include <filesystem>

#include "games/board/bots/profile.hpp"
#include "games/common/encoding.hpp"

namespace standoff::board {

/// Reads `difficulty`, `archetype`, `aggression` and `tradeAppetite`. Throws an InputError.
Profile read_profile(const std::filesystem::path& path, const Encoding& encoding);

}  // namespace standoff::board
