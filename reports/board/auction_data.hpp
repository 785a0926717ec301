// A solved auction as JSON. See docs/auctions.md for the keys.
#pragma once

#include "games/board/bidding/auction_case.hpp"
#include "reports/data.hpp"

namespace standoff::reports {

const char* name_of(auction::Mode mode);
const char* name_of(auction::TieRule rule);

Data bounds_data(const auction::CapBounds& bounds, std::optional<std::int64_t> max_bids_any_play);

Data::Object auction_data(const board::AuctionCase& sale, const auction::Analysis& analysis);

}  // namespace standoff::reports
