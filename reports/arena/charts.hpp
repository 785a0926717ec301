// Pictures of the arena's results.
#pragma once

#include "games/arena/evaluation.hpp"
#include "games/arena/exact_figures.hpp"
#include "games/arena/tournament.hpp"
#include "reports/arena/parts.hpp"

namespace standoff::reports {

/// The exact mean if there is one, else the estimate with its interval.
Reading best_known_mean(const arena::Scorecard& card, const arena::ExactFigures& exact);
Chart results_chart(const ArenaRequest& request, const arena::Evaluation& evaluation,
                    const arena::ExactFigures& exact);

/// Of an elimination tournament.
Chart course_chart(const ArenaRequest& request, const arena::Tournament& tournament,
                   Table scoreboard);

Chart titles_chart(const ArenaRequest& request, const arena::Tournament& tournament);

Chart cross_chart(const ArenaRequest& request, const arena::Tournament& tournament,
                  const arena::CrossTable& scores, Table table);

}  // namespace standoff::reports
