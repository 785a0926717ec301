// Games in Gambit's formats: .nfg for a matrix, and .efg for a tree.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "solvers/matrix/matrix.hpp"

namespace standoff::hidden {
struct Game;
}
namespace standoff::matrix_game {
struct MatrixGame;
struct StrategicGame;
}  // namespace standoff::matrix_game

namespace standoff::reports {

/// The payoffs are the row player's, and must be finite. Each reads back as the same double.
std::string render_nfg(std::string_view title, std::span<const std::string> row_labels,
                       std::span<const std::string> column_labels,
                       const matrix::Matrix& zero_sum_payoffs);

/// With its exact payoffs.
std::string render_nfg(const matrix_game::MatrixGame& game);
std::string render_nfg(const matrix_game::StrategicGame& game);

/// A Lua game's numbers become the simplest fractions that match them, and its keys name the sets.
std::string render_efg(const hidden::Game& game);

}  // namespace standoff::reports
