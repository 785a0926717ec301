// Boards as JSON. See docs/board.md.
#pragma once

#include <filesystem>

#include "games/board/board.hpp"
#include "games/common/encoding.hpp"

namespace standoff::board {

Board classic_board();

/// Throws an InputError that names the faulty field.
Board read_board(const std::filesystem::path& path, const Encoding& encoding);

}  // namespace standoff::board
