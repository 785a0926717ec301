#include "games/board/engine/market.hpp"

#include <stdexcept>

namespace standoff::board {
namespace {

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
