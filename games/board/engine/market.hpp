// How lots change hands: purchases, auctions and trades.
#pragma once

#include "games/board/engine/table.hpp"

namespace standoff::board {

/// The seat buys at the list price, or else bids first in an auction. Bids are paid from cash.
void offer_for_sale(Table& table, std::size_t seat, std::size_t lot);

/// The owner answers at once, so no two offers are ever open.
void put_offer(Table& table, const Offer& offer);

}  // namespace standoff::board
