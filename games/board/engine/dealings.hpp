// The rules of money and property.
#pragma once

#include "games/board/engine/table.hpp"

namespace standoff::board {

// Buildings, mortgages, debts and bankruptcy.

/// Throws std::logic_error if the rules forbid it: that is a fault in a built-in bot.
void do_work(Table& table, std::size_t seat, PropertyMove work);

/// For a payer who lacks the cash: it sells and mortgages, or goes bankrupt if that is too little.
void collect_debt(Table& table, const Event& payment);

/// A payment that the payer may lack the cash for.
inline void charge(Table& table, const Event& payment) {
  if (table.state.cash(payment.seat) < payment.amount) return collect_debt(table, payment);
  table.pay(payment);
}

/// Its buildings are sold. A rival takes its lots as they are; the bank frees them for sale.
void go_bankrupt(Table& table, std::size_t seat, std::size_t creditor);

// How lots change hands: purchases, auctions and trades.

/// The seat buys at the list price, or else bids first in an auction. Bids are paid from cash.
void offer_for_sale(Table& table, std::size_t seat, std::size_t lot);

/// The owner answers at once, so no two offers are ever open.
void put_offer(Table& table, const Offer& offer);

}  // namespace standoff::board
