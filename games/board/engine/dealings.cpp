#include "games/board/engine/dealings.hpp"

#include <stdexcept>

namespace standoff::board {
namespace {

void sell_down_to(Table& table, std::size_t lot, int houses) {
  const Deed deed = table.state.deed(lot);
  const int sold = deed.houses - houses;
  if (sold <= 0) return;
  const char* const what = sold > 1 ? "buildings" : deed.houses == kHotel ? "a hotel" : "a house";
  table.state.set_houses(lot, houses);
  table.pay({.act = Act::Sell,
             .seat = deed.owner,
             .square = lot,
             .amount = -sold * table.state.board().resale(lot),
             .words = what});
}

/// A hotel turns back into four houses. If the bank lacks them, the whole group comes down, evenly,
/// to what the supply allows.
void sell_building(Table& table, std::size_t lot) {
  const State& state = table.state;
  if (state.deed(lot).houses < kHotel || state.houses() >= kHotel - 1) {
    return sell_down_to(table, lot, state.deed(lot).houses - 1);
  }
  const std::vector<std::size_t>& lots =
      state.board().groups[state.board().squares[lot].group].lots;
  int supply = state.houses();
  for (const std::size_t other : lots) supply += state.deed(other).houses % kHotel;
  const int each = supply / static_cast<int>(lots.size());
  // The houses go first, so that the bank has them when the hotels follow.
  for (const bool hotels : {false, true}) {
    for (const std::size_t other : lots) {
      if ((state.deed(other).houses == kHotel) == hotels) sell_down_to(table, other, each);
    }
  }
}

void hand_over(State& state, std::size_t lot, std::size_t seat) {
  state.set_title(lot, seat, state.deed(lot).is_mortgaged);
}

void react(Table& table, std::size_t seat, Occasion occasion) {
  if (!table.is_watched()) return;
  const std::string_view sticker = table.bots[seat]->reaction(occasion);
  if (!sticker.empty()) table.note({.act = Act::React, .seat = seat, .words = sticker});
}

void hold_auction(Table& table, std::size_t first, std::size_t lot) {
  const State& state = table.state;
  const auction::Steps steps = state.board().steps;
  Bidding bidding{lot, steps.opening};
  for (std::size_t seat = 0; seat < state.seats(); ++seat) {
    if (!state.token(seat).is_bankrupt) bidding.bidders.add(seat);
  }
  std::size_t left = state.players_left();
  for (std::size_t seat = first; left > (bidding.leader == kBank ? 0U : 1U);
       seat = seat + 1 == state.seats() ? 0 : seat + 1) {
    if (!bidding.bidders.holds(seat)) continue;
    const std::optional<Money> bid =
        state.cash(seat) < bidding.least_bid ? std::nullopt : table.bots[seat]->bid(state, bidding);
    if (!bid) {
      bidding.bidders.remove(seat);
      --left;
      table.note({Act::Pass, seat, lot});
      continue;
    }
    if (*bid < bidding.least_bid || *bid > state.cash(seat)) {
      throw std::logic_error("a bot made a bid that the rules forbid");
    }
    bidding.leader = seat;
    bidding.least_bid = *bid + steps.increment;
    table.note({Act::Bid, seat, lot, *bid});
  }
  if (bidding.leader == kBank) return table.note({Act::Unsold, first, lot});
  hand_over(table.state, lot, bidding.leader);
  table.pay({Act::WinAuction, bidding.leader, lot, bidding.least_bid - steps.increment});
  react(table, bidding.leader, Occasion::WonAuction);
}

}  // namespace

void do_work(Table& table, std::size_t seat, PropertyMove work) {
  State& state = table.state;
  if (!state.allows(seat, work)) throw std::logic_error("a bot chose work that the rules forbid");
  if (work.job == Job::Sell) return sell_building(table, work.lot);

  const Square& square = state.board().squares[work.lot];
  if (work.job == Job::Build) {
    const int houses = state.deed(work.lot).houses + 1;
    state.set_houses(work.lot, houses);
    table.pay({.act = Act::Build,
               .seat = seat,
               .square = work.lot,
               .amount = square.house_cost,
               .words = houses == kHotel ? "a hotel" : "a house"});
  } else if (work.job == Job::Mortgage) {
    state.set_title(work.lot, seat, /*is_mortgaged=*/true);
    table.pay({Act::Mortgage, seat, work.lot, -square.mortgage});
  } else {
    state.set_title(work.lot, seat, /*is_mortgaged=*/false);
    table.pay({Act::Redeem, seat, work.lot, state.board().redemption(work.lot)});
  }
}

void collect_debt(Table& table, const Event& payment) {
  const State& state = table.state;
  const std::size_t seat = payment.seat;
  if (state.cash(seat) + state.estate(seat).credit < payment.amount) {
    return go_bankrupt(table, seat, payment.other);
  }
  while (state.cash(seat) < payment.amount) {
    do_work(table, seat, table.bots[seat]->raise(state, payment.amount));
  }
  table.pay(payment);
}

void go_bankrupt(Table& table, std::size_t seat, std::size_t creditor) {
  State& state = table.state;
  const auto owned = [seat](const LotBits& lots) { return lots.owned[seat]; };
  const auto built = [seat](const LotBits& lots) { return lots.owned[seat] & lots.in_built_set; };
  state.for_each_lot(built, [&](std::size_t lot) { sell_down_to(table, lot, 0); });
  state.for_each_lot(owned, [&](std::size_t lot) {
    state.set_title(lot, std::min(creditor, kBank),
                    creditor < kBank && state.deed(lot).is_mortgaged);
  });
  if (creditor < kBank) state.edit_token(creditor).release_cards += state.token(seat).release_cards;
  const Event event{Act::Bankrupt, seat, kNoSquare, state.cash(seat), std::min(creditor, kBank)};
  state.transfer(seat, event.other, event.amount);
  table.outlasted[seat] = state.seats() - state.players_left();
  state.remove_player(seat);
  table.note(event);
}

void offer_for_sale(Table& table, std::size_t seat, std::size_t lot) {
  const Money price = table.state.board().squares[lot].price;
  if (table.state.cash(seat) >= price && table.bots[seat]->buys(table.state, lot)) {
    hand_over(table.state, lot, seat);
    return table.pay({Act::Buy, seat, lot, price});
  }
  table.note({Act::Decline, seat, lot});
  hold_auction(table, seat, lot);
}

void put_offer(Table& table, const Offer& offer) {
  State& state = table.state;
  if (!state.allows(offer)) throw std::logic_error("a bot made an offer that the rules forbid");
  const std::size_t owner = state.deed(offer.wanted).owner;
  Event event{Act::Offer, offer.proposer, offer.wanted, offer.cash, owner};
  event.spare = offer.spare.value_or(kNoSquare);
  table.note(event);
  if (!table.bots[owner]->accepts(state, offer)) {
    return table.note({Act::Refuse, owner, offer.wanted, 0, offer.proposer});
  }

  hand_over(state, offer.wanted, offer.proposer);
  if (offer.spare) hand_over(state, *offer.spare, owner);
  event.act = Act::Trade;
  table.pay(event);
  const bool makes_set =
      state.is_in_set(offer.wanted) || (offer.spare && state.is_in_set(*offer.spare));
  // A new set hurts all who had no part in the deal.
  for (std::size_t seat = 0; makes_set && seat < state.seats(); ++seat) {
    if (seat == owner || seat == offer.proposer || state.token(seat).is_bankrupt) continue;
    react(table, seat, Occasion::HurtByTrade);
  }
}

}  // namespace standoff::board
