// The price at which winning a lot stops being an advantage.
#pragma once

#include <functional>

#include "games/board/board.hpp"
#include "solvers/statistics/intervals.hpp"

namespace standoff::board {

/// The highest price up to `top` before the advantage first turns negative. The interval holds the
/// prices at which the advantage could be zero, as in Fieller's method (1954); its upper end is
/// infinite if the advantage could last to `top`.
statistics::Estimate break_even(Money top,
                                const std::function<statistics::Estimate(Money)>& advantage);

}  // namespace standoff::board
