// One auction as JSON. See docs/auctions.md.
#pragma once

#include <filesystem>

#include "games/board/bidding/auction_case.hpp"

namespace standoff::board {

/// Throws an InputError that names the faulty field.
AuctionCase read_auction(const std::filesystem::path& path);

}  // namespace standoff::board
