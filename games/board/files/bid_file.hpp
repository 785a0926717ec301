// A bid table as `export board` and `solve board` write it in JSON, and the response that
// `exploit board` saves, which is such a table with a few more keys.
#pragma once

#include <filesystem>

#include "games/board/bots/rebidder.hpp"
#include "games/common/encoding.hpp"

namespace standoff::board {

inline constexpr double kLargestMultiple = 1000;

/// All that the file says about bidding, or with `only` just its limits for those situations.
/// Throws an InputError if the file is faulty, or names groups that the board lacks.
Tactics read_bid_file(const std::filesystem::path& path, const Encoding& encoding,
                      const Board& board, std::span<const Situation> only = {});

/// The agent whose bids a saved response changes, as it would be typed. Empty for any other file.
/// Throws an InputError if that agent was a program.
std::optional<std::string> read_responding_agent(const std::filesystem::path& path,
                                                 const Encoding& encoding);

}  // namespace standoff::board
