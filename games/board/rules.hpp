// The property-trading game for 2 to 6 players: a board, and the options of a game on it.
// docs/board.md has the rules, and says which defaults are ours.
#pragma once

#include <filesystem>
#include <span>

#include "games/board/landing.hpp"
#include "games/common/files.hpp"
#include "games/common/options.hpp"

namespace standoff::board {

inline constexpr int kMostRounds = 10'000;

std::span<const OptionHelp> option_help();

/// `name=value`, with quotes if the value needs them.
std::string write_option(std::string_view name, std::string_view value);

struct Rules {
  static constexpr std::size_t kUsualPlayers = 4;
  static constexpr int kUsualRounds = 200;

  Board board;
  /// By which bots value lots and houses: under the engine's own jail rule, staying long.
  Odds odds{};
  /// Empty if the options leave it open.
  std::optional<std::size_t> players{};
  /// After so many rounds the highest net worth wins.
  int rounds = kUsualRounds;
  /// Empty for the classic board.
  std::filesystem::path file{};
  /// Changes with the file's contents.
  std::string version{};
  /// Of that file, and of the files of the bots.
  FileReader reader{};
  /// The options that were given, but for `players`.
  std::vector<std::string> other_options{};

  /// Throws an InputError.
  static Rules read(std::string_view text, const FileReader& reader = {});

  [[nodiscard]] std::size_t seats() const { return players.value_or(kUsualPlayers); }
  /// As the command line names the game.
  [[nodiscard]] std::string spec() const;
  [[nodiscard]] std::string board_title() const;
  /// With the number of players.
  [[nodiscard]] std::string title() const;
};

}  // namespace standoff::board
