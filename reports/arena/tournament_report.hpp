// The report of `tournament`.
#pragma once

#include "games/arena/tournament.hpp"
#include "reports/arena/parts.hpp"

namespace standoff::reports {

Document report_tournament(const ArenaRequest& request, const arena::Tournament& tournament);

}  // namespace standoff::reports
