// The bid table and the landing odds as source code without dependencies, or as data.
#pragma once

#include "games/board/bidding/solve.hpp"
#include "reports/render/render.hpp"

namespace standoff::reports {

/// `extension` is .hpp, .py, .js, .ts, .json or .csv. Each language offers bid_limit(group,
/// situation, cash, players), situation_of(group_size, held, rival_held) and landing_odds(jail).
std::string render_bid_table(const board::Rules& rules, const board::BidSolution& solution,
                             std::string_view extension, DecimalMark mark);

}  // namespace standoff::reports
