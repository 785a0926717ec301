// The bid table and the landing odds as source code without dependencies, or as data.
#pragma once

#include "games/board/bidding/exploit.hpp"
#include "reports/render/render.hpp"

namespace standoff::reports {

/// `extension` is .hpp, .py, .js, .ts, .json or .csv. Each language offers bid_limit(group,
/// situation, cash, players), situation_of(group_size, held, rival_held) and landing_odds(jail).
std::string render_bid_table(const board::Rules& rules, const board::BidSolution& solution,
                             std::string_view extension, DecimalMark mark);

/// The response's table in JSON, with the rest of its tactics and the agent that plays them.
std::string render_bid_response(const board::Rules& rules, const arena::Entrant& agent,
                                const board::BidExploit& exploit);

}  // namespace standoff::reports
