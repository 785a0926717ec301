// A game from a matrix file: two players choose once, at the same time. See docs/matrix.md.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "solvers/bimatrix/game.hpp"
#include "solvers/normal_form/game.hpp"

namespace standoff::matrix_game {

using bimatrix::Both;
using bimatrix::kPlayers;
using bimatrix::Profile;
using bimatrix::Strategy;

using Names = std::vector<std::string>;

/// What a sheet tells about its cells, besides their payoffs.
struct Provenance {
  /// How many games lie behind each payoff, row by row. Empty unless the file says.
  std::vector<std::optional<double>> games_played{};
  /// If both players have the same actions: each row's own column.
  std::vector<std::size_t> mirrors{};
  /// With `mirrors`, row by row: whether the cell was missing, and has been filled in.
  std::vector<bool> was_missing{};
  /// If the payoffs are win rates: what stands for 100%.
  std::optional<int> sure_win{};
  bool has_percentages = false;
};

struct MatrixGame {
  bimatrix::Game model;
  /// No name is empty or repeats.
  Both<Names> actions;
  Both<std::string> players{"Player 1", "Player 2"};
  std::string title{};
  /// How the file was read, such as "a grid of 2 × 3 payoffs", and anything unusual about that.
  std::string read_as{};
  std::vector<std::string> notes{};
  Provenance cells{};
  std::filesystem::path path{};
  /// As the command line names the game, with its options.
  std::string spec{};
  /// Changes when the file does, or the way in which it is read.
  std::string version{};
};

/// A game of any number of players. Those of two become a MatrixGame.
struct StrategicGame {
  normal_form::Game model;
  /// By player. No name is empty or repeats.
  std::vector<Names> actions;
  Names players;
  // These are as in a MatrixGame.
  std::string title{};
  std::string read_as{};
  std::vector<std::string> notes{};
  std::filesystem::path path{};
  std::string spec{};
  std::string version{};
};

StrategicGame strategic_form_of(const MatrixGame& game);

/// Such as "2 × 3 × 2".
std::string shape_of(std::span<const Names> actions);

/// As one trimmed line.
std::string clean_label(std::string_view label);

/// Names `count` actions. A missing or empty label becomes the action's number, and a label that
/// repeats gets #2, #3 and so on.
Names name_actions(Names labels, std::size_t count);

/// Throws an InputError if so large a game is beyond the limits or the memory.
void require_room(std::string_view file, double rows, double columns);

/// The same for three or more players, with so many actions each.
void require_room(std::string_view file, std::span<const std::size_t> actions);

}  // namespace standoff::matrix_game
