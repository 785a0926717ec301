// Boards as JSON. See docs/board.md.
#pragma once

#include <filesystem>

#include "games/board/board.hpp"

namespace standoff::board {

Board classic_board();

/// Throws an InputError that names the faulty field.
Board read_board(const std::filesystem::path& path);

}  // namespace standoff::board
