// A duel that has been played, turn by turn, judged against the equilibrium.
#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "games/common/files.hpp"
#include "games/duel/arena_game.hpp"

namespace standoff::duel {

struct RecordedGame {
  /// The game and its options, if the record names them.
  std::optional<std::string> spec{};
  std::array<std::string, 2> players{"first", "second"};
  /// In the contest's notation, with kForfeitSymbol.
  std::array<std::string, 2> histories{};
};

/// Reads a game saved by `play -o FILE.json`, or a text with two histories.
RecordedGame read_recorded_game(const std::filesystem::path& path, const FileReader& reader);

bool is_history(std::string_view text);

struct Move {
  /// Before the move.
  int ammo = 0;
  /// Empty for a forfeit.
  std::optional<Action> action;
  /// See Equilibrium::cost. Like `advice`, empty if the game is too large to solve on the way.
  std::optional<double> cost{};
  std::optional<Mix> advice{};
};

struct Replay {
  std::string spec;
  std::string title;
  RecordedGame game;
  std::vector<std::array<Move, 2>> turns;
  /// For the first seat; Undecided if the record stops early.
  Verdict verdict = Verdict::Undecided;
};

/// Throws an InputError if the histories are not those of one game under these rules.
Replay replay(const ArenaGame& game, RecordedGame recorded);

/// What an agent would have played on each turn in one seat. Throws an InputError unless it can
/// state its probabilities.
std::vector<Mix> second_guess(const Replay& replay, const arena::Entrant& entrant, Player seat);

}  // namespace standoff::duel
