// What `solve`, `play` and `replay` say about jokenpô.
#pragma once

#include "games/jokenpo/showing.hpp"
#include "games/jokenpo/solve.hpp"
#include "reports/document.hpp"

namespace standoff::reports {

Document report_jokenpo_solution(const jokenpo::Solution& solution, Player seat);

Document report_showing(const jokenpo::Showing& showing);

enum class RoundsShown : bool { First, All };

/// `replay` must outlive the document.
Document report_jokenpo_replay(const jokenpo::Replay& replay, const jokenpo::Rules& rules,
                               const std::string& agent, RoundsShown shown);

}  // namespace standoff::reports
