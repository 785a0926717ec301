// From the text of a grid's cells to its payoffs.
#pragma once

#include "games/custom/matrix/files/grid.hpp"

namespace standoff::matrix_game {

/// A game that a sheet may hold.
struct SheetReading {
  /// The second is empty in a zero-sum game.
  Both<bimatrix::ExactMatrix> payoffs{};
  std::vector<std::optional<double>> games_played{};
  Both<Names> labels{};
  std::string title{};
  std::string read_as{};
  std::vector<std::string> notes{};
  Choices choices{};
};

/// All cells are written in one style. Returns the likeliest that fits them, and any other that may
/// well be meant; throws an InputError if none fits. The choice `decimal` is `comma` or absent.
std::vector<SheetReading> read_payoffs(const Grid& grid, char separator, const Sheet& sheet,
                                       const Monitor& monitor);

}  // namespace standoff::matrix_game
