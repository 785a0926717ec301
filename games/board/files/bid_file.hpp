// A bid table as `export board` and `solve board` write it in JSON.
#pragma once

#include <filesystem>

#include "games/board/bidding/bid_table.hpp"

namespace standoff::board {

/// Throws an InputError if the file is faulty, or names groups that the board lacks.
BidTable read_bid_table(const std::filesystem::path& path, const Board& board);

}  // namespace standoff::board
