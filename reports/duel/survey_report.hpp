// The report of `report duel`.
#pragma once

#include "games/duel/survey.hpp"
#include "reports/document.hpp"

namespace standoff::reports {

Document report_duel_survey(const duel::ArenaGame& game, const tabular::Solution& solution,
                            const duel::Survey& survey);

}  // namespace standoff::reports
