// Positions as JSON: in files, and in messages to outside bots. See docs/board.md.
#pragma once

#include <filesystem>

#include "games/board/engine/position.hpp"
#include "games/board/rules.hpp"
#include "games/common/encoding.hpp"

namespace standoff::board {

struct SavedPosition {
  Rules rules;
  Position position;
  /// By seat: the built-in style that plays it, or nothing.
  std::vector<std::string> styles;
};

/// `options`, if given, take the place of those in the file. Throws an InputError if the file is
/// faulty, or the position could not arise on the board.
SavedPosition read_position(const std::filesystem::path& path, const Encoding& encoding,
                            std::optional<std::string_view> options);

std::string position_file(const Rules& rules, const Position& position,
                          std::span<const std::string> styles);

/// One object on one line, without the game and the styles.
std::string position_line(const Board& board, const Position& position);

}  // namespace standoff::board
