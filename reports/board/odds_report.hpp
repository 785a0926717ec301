// The report of `odds board`.
#pragma once

#include "games/board/rules.hpp"
#include "reports/document.hpp"

namespace standoff::reports {

Document report_odds(const board::Rules& rules, const board::Odds& odds);

}  // namespace standoff::reports
