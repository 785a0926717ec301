// One auction as JSON. See docs/auctions.md.
#pragma once

#include <filesystem>

#include "games/board/bidding/auction_case.hpp"
#include "games/common/encoding.hpp"

namespace standoff::board {

/// Throws an InputError that names the faulty field.
AuctionCase read_auction(const std::filesystem::path& path, const Encoding& encoding);

}  // namespace standoff::board
