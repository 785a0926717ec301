// A game from a matrix file: two players choose once, at the same time. See docs/matrix.md.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "solvers/bimatrix/game.hpp"

namespace standoff::matrix_game {

using bimatrix::Both;
using bimatrix::kPlayers;
using bimatrix::Profile;
using bimatrix::Strategy;

using Names = std::vector<std::string>;

struct MatrixGame {
  bimatrix::Game model;
  /// No name is empty or repeats.
  Both<Names> actions;
  Both<std::string> players{"Player 1", "Player 2"};
  std::string title{};
  /// How the file was read, such as "a grid of 2 × 3 payoffs", and anything unusual about that.
  std::string read_as{};
  std::vector<std::string> notes{};
  /// How many games lie behind each payoff, row by row. Empty unless the file says.
  std::vector<std::optional<double>> games_played{};
  std::filesystem::path path{};
  /// As the command line names the game, with its options.
  std::string spec{};
  /// Changes when the file does, or the way in which it is read.
  std::string version{};
};

/// As one trimmed line.
std::string clean_label(std::string_view label);

/// Names `count` actions. A missing or empty label becomes the action's number, and a label that
/// repeats gets #2, #3 and so on.
Names name_actions(Names labels, std::size_t count);

/// Throws an InputError if so large a game is beyond the limits or the memory.
void require_room(std::string_view file, double rows, double columns);

}  // namespace standoff::matrix_game
