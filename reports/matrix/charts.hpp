// Pictures of a matrix game and its equilibria.
#pragma once

#include <functional>

#include "games/matrix/solution.hpp"
#include "reports/document.hpp"

namespace standoff::reports {

Section matrix_pictures(const matrix_game::MatrixGame& game, const matrix_game::Solution& solution);

/// A chart of the rows' results, coloured on both sides of `even`. With `sure_win`, which stands
/// for 100%, they are shown as percentages.
HeatMap matchup_map(NameAxis rows, NameAxis columns, double even, std::optional<int> sure_win,
                    const std::function<double(std::size_t, std::size_t)>& payoff);

}  // namespace standoff::reports
