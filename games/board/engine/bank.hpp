// Buildings, mortgages, debts and bankruptcy.
#pragma once

#include "games/board/engine/table.hpp"

namespace standoff::board {

/// Throws std::logic_error if the rules forbid it: that is a fault in a built-in bot.
void do_work(Table& table, std::size_t seat, Work work);

/// For a payer who lacks the cash: it sells and mortgages, or goes bankrupt if that is too little.
void collect_debt(Table& table, const Event& payment);

/// A payment that the payer may lack the cash for.
inline void charge(Table& table, const Event& payment) {
  if (table.state.cash(payment.seat) < payment.amount) return collect_debt(table, payment);
  table.pay(payment);
}

/// Its buildings are sold. A rival takes its lots as they are; the bank frees them for sale.
void go_bankrupt(Table& table, std::size_t seat, std::size_t creditor);

}  // namespace standoff::board
