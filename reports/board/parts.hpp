// Pieces that the board's reports share.
#pragma once

#include <span>

#include "games/board/bidding/auction_case.hpp"
#include "games/board/bidding/exploit.hpp"
#include "games/board/bidding/solve.hpp"
#include "games/board/record.hpp"
#include "games/common/data.hpp"
#include "reports/chart.hpp"
#include "reports/figures.hpp"
#include "solvers/auction/analysis.hpp"
#include "solvers/statistics/intervals.hpp"

namespace standoff::reports {

// How the board's reports state estimates.

/// `{"estimate": x, "interval": [lower, upper]}`.
Data estimate_data(const statistics::Estimate& estimate);

/// Such as "31.2% [30.5%, 31.9%]".
std::string format_estimate(const statistics::Estimate& estimate, NumberFormat format);

/// Such as "an estimated 38.1% of its games (95% interval [37.1%, 39.1%])".
std::string win_rate_in_words(const statistics::Estimate& rate);

/// A difference between two chances, in percentage points, such as "+6.2 [+5.5, +6.9]".
std::string format_points(const statistics::Estimate& difference);

/// An interval of prices, such as "[180, 240]" or "[900, ∞)".
std::string format_prices(Bounds interval);

inline constexpr std::array kBuildingNames{"house 1", "house 2", "house 3", "house 4", "hotel"};

Chart landing_chart(const board::Board& board, const board::Odds& odds);
/// The board must have a street. `table` has the same numbers.
Chart payback_chart(const board::Board& board, const board::Odds& odds, Table table);
Chart worth_chart(const board::Rules& rules, const board::BidSolution& solution);
Chart auction_chart(const board::AuctionCase& sale, const auction::Analysis& analysis);
Chart means_chart(const board::BidExploit& exploit);
/// `names` is by seat.
Chart net_worth_chart(const board::GameRecord& record, std::span<const std::string> names);

// A solved auction as JSON. See docs/auctions.md for the keys.

const char* name_of(auction::Mode mode);
const char* name_of(auction::TieRule rule);

Data bounds_data(const auction::CapBounds& bounds, std::optional<std::int64_t> max_bids_any_play);

Data::Object auction_data(const board::AuctionCase& sale, const auction::Analysis& analysis);

}  // namespace standoff::reports
