// The report of `solve` on a tabular game.
#pragma once

#include "games/tabular/solve.hpp"
#include "reports/document.hpp"

namespace standoff::reports {

/// The document's tables read from `solution`, which must outlive it.
Document report_solution(const tabular::Solution& solution);

/// The same for `report`, without the table of the first states.
Document report_solution_in_pictures(const tabular::Solution& solution);

/// One sentence.
std::string value_in_words(const tabular::Solution& solution);

/// The matrix game of the state in focus, for Gambit; the seat's actions are the rows.
std::string stage_game_as_nfg(const tabular::Solution& solution);

}  // namespace standoff::reports
