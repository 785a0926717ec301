// Pictures of the board.
#pragma once

#include <span>

#include "games/board/bidding/auction_case.hpp"
#include "games/board/bidding/exploit.hpp"
#include "games/board/bidding/solve.hpp"
#include "games/board/record.hpp"
#include "reports/chart.hpp"
#include "solvers/auction/analysis.hpp"

namespace standoff::reports {

inline constexpr std::array kBuildingNames{"house 1", "house 2", "house 3", "house 4", "hotel"};

Chart landing_chart(const board::Board& board, const board::Odds& odds);
/// The board must have a street. `table` has the same numbers.
Chart payback_chart(const board::Board& board, const board::Odds& odds, Table table);
Chart worth_chart(const board::Rules& rules, const board::BidSolution& solution);
Chart auction_chart(const board::AuctionCase& sale, const auction::Analysis& analysis);
Chart means_chart(const board::BidExploit& exploit);
/// `names` is by seat.
Chart net_worth_chart(const board::GameRecord& record, std::span<const std::string> names);

}  // namespace standoff::reports
