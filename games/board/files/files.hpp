// The files of the board and its auctions. Every fault throws an InputError.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "games/board/bidding/auction_case.hpp"
#include "games/board/board.hpp"
#include "games/board/bots/profile.hpp"
#include "games/board/bots/rebidder.hpp"
#include "games/board/engine/position.hpp"
#include "games/board/rules.hpp"
#include "games/common/files.hpp"
#include "games/common/json_field.hpp"

namespace standoff::board {

// Boards as JSON. See docs/board.md.

Board classic_board();

/// Throws an InputError that names the faulty field.
Board read_board(const std::filesystem::path& path, const FileReader& reader);

// Positions as JSON: in files, and in messages to outside bots. See docs/board.md.

struct SavedPosition {
  Rules rules;
  Position position;
  /// By seat: the built-in style that plays it, or nothing.
  std::vector<std::string> styles;
};

/// `options`, if given, take the place of those in the file. Throws an InputError if the file is
/// faulty, or the position could not arise on the board.
SavedPosition read_position(const std::filesystem::path& path, const FileReader& reader,
                            std::optional<std::string_view> options);

std::string position_file(const Rules& rules, const Position& position,
                          std::span<const std::string> styles);

/// One object on one line, without the game and the styles.
std::string position_line(const Board& board, const Position& position);

// A bot's profile, as its makers write it.

/// Reads `difficulty`, `archetype`, `aggression` and `tradeAppetite`. Throws an InputError.
Profile read_profile(const std::filesystem::path& path, const FileReader& reader);

// A bid table as `export board` and `solve board` write it in JSON, and the response that
// `exploit board` saves, which is such a table with a few more keys.

inline constexpr double kLargestMultiple = 1000;

/// All that the file says about bidding, or with `only` just its limits for those situations.
/// Throws an InputError if the file is faulty, or names groups that the board lacks.
Tactics read_bid_file(const std::filesystem::path& path, const FileReader& reader,
                      const Board& board, std::span<const Situation> only = {});

/// The agent whose bids a saved response changes, as it would be typed. Empty for any other file.
/// Throws an InputError if that agent was a program.
std::optional<std::string> read_responding_agent(const std::filesystem::path& path,
                                                 const FileReader& reader);

// One auction as JSON. See docs/auctions.md.

/// Throws an InputError that names the faulty field.
AuctionCase read_auction(const std::filesystem::path& path, const FileReader& reader);

// The events of a game that `play` saved, for `replay`.

struct SavedEvent {
  int round = 0;
  std::string text;
  /// By seat, after the event.
  std::vector<Money> cash;
};

/// Follows the money from the start. Throws an InputError unless it ends as the file says it does.
std::vector<SavedEvent> read_saved_events(const JsonField& game, const Rules& rules);

}  // namespace standoff::board
