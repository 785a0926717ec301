// The report of `solve` on a tabular game.
#pragma once

#include "games/tabular/solve.hpp"
#include "reports/document.hpp"

namespace standoff::reports {

/// The document's tables read from `solution`, which must outlive it.
Document report_solution(const tabular::Solution& solution);

}  // namespace standoff::reports
