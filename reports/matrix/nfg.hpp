// A game in Gambit's .nfg format.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "solvers/matrix/matrix.hpp"

namespace standoff::matrix_game {
struct MatrixGame;
}

namespace standoff::reports {

/// The payoffs are the row player's, and must be finite. Each reads back as the same double.
std::string render_nfg(std::string_view title, std::span<const std::string> row_labels,
                       std::span<const std::string> column_labels,
                       const matrix::Matrix& zero_sum_payoffs);

/// With its exact payoffs.
std::string render_nfg(const matrix_game::MatrixGame& game);

}  // namespace standoff::reports
