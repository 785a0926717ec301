// The report of `report board`.
#pragma once

#include "games/board/survey.hpp"
#include "reports/document.hpp"

namespace standoff::reports {

Document report_board_survey(const board::Rules& rules, const board::Survey& survey);

}  // namespace standoff::reports
