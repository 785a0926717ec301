// Follows a game by its events and keeps books of its own, with none of the engine's counts.
#pragma once

#include <algorithm>
#include <stdexcept>

#include "games/board/engine/event.hpp"
#include "games/board/engine/state.hpp"

namespace standoff::board {

/// Throws std::logic_error at the first broken rule.
class Auditor {
 public:
  Auditor(const Board& board, std::size_t seats) : board_(board), houses_(board.squares.size()) {
    std::fill_n(cash_.begin(), seats, board.start_cash);
  }

  void see(const State& state, const Event& event) {
    check_money(state, event);
    check_offer(event);
    check_auction(state, event);
    if (event.act == Act::Roll) pips_ = event.dice[0] + event.dice[1];
    if (event.act == Act::Draw) surcharge_ = event.card->surcharge;
    if (event.act == Act::Move && !follows_card_) surcharge_ = {};
    follows_card_ = event.act == Act::Draw || (follows_card_ && event.act == Act::Salary);
    if (event.act == Act::Rent) check_rent(state.position(), event);
    if (event.act == Act::Build || event.act == Act::Sell) note_building(state, event);
    // A sale that breaks up a group's hotels takes several events.
    if (event.act != Act::Sell && (event.act >= Act::Build || last_ == Act::Sell)) {
      check_deeds(state);
    }
    last_ = event.act;
  }

 private:
  static void require(bool holds, const char* rule) {
    if (!holds) throw std::logic_error(rule);
  }

  void check_money(const State& state, const Event& event) {
    if (event.is_payment()) {
      cash_[event.seat] -= event.amount;
      cash_[event.other] += event.amount;
    }
    for (std::size_t seat = 0; seat < state.seats(); ++seat) {
      require(cash_[seat] == state.cash(seat) && cash_[seat] >= 0, "money moves only by payments");
    }
    require(cash_[kPot] == state.position().pot && cash_[kPot] >= 0,
            "the pot holds what was paid in");
  }

  void check_offer(const Event& event) {
    const bool answers = event.act == Act::Trade || event.act == Act::Refuse;
    require(answers == (last_ == Act::Offer), "an offer is answered before anything else happens");
  }

  void check_auction(const State& state, const Event& event) {
    const auction::Steps steps = board_.steps;
    if (event.act == Act::Decline) {
      std::vector<Money> cash(cash_.begin(), cash_.begin() + kMostPlayers);
      std::ranges::sort(cash, std::greater());
      bids_left_ = std::min(steps.levels_within(cash[0]), steps.levels_within(cash[1]) + 1);
      passes_left_ = std::ranges::count(state.position().tokens, false, &Token::is_bankrupt);
      top_bid_ = {.amount = steps.opening - steps.increment};
    } else if (event.act == Act::Bid) {
      require(--bids_left_ >= 0, "an auction ends within its bound");
      require(
          event.amount >= top_bid_.amount + steps.increment && event.amount <= cash_[event.seat],
          "a bid is a full raise, within cash");
      top_bid_ = event;
    } else if (event.act == Act::Pass) {
      --passes_left_;
    } else if (event.act == Act::WinAuction) {
      require(passes_left_ == 1 && event.seat == top_bid_.seat && event.amount == top_bid_.amount &&
                  state.deed(event.square).owner == event.seat,
              "the leader pays its bid once all others have passed");
    } else if (event.act == Act::Unsold) {
      require(passes_left_ == 0, "a lot stays unsold only if all pass");
    }
  }

  void check_rent(const Position& position, const Event& event) const {
    const Square& square = board_.squares[event.square];
    const Deed& deed = position.deeds[event.square];
    const std::vector<std::size_t>& lots = board_.groups[square.group].lots;
    const auto held = static_cast<std::size_t>(std::ranges::count(
        lots, deed.owner, [&](std::size_t lot) { return position.deeds[lot].owner; }));
    Money rent = square.rents[square.kind == Kind::Street ? deed.houses : held - 1];
    if (square.kind == Kind::Street && deed.houses == 0 && held == lots.size()) rent *= 2;
    if (square.kind == Kind::Utility) rent *= pips_;
    rent = surcharge_.per_pip > 0 ? surcharge_.per_pip * pips_ : rent * surcharge_.multiplier;
    require(event.amount == rent && event.other == deed.owner && !deed.is_mortgaged,
            "the rent is as printed");
  }

  void note_building(const State& state, const Event& event) {
    const Money cost = board_.squares[event.square].house_cost;
    houses_[event.square] += event.amount / (event.act == Act::Build ? cost : cost / 2);
    require(houses_[event.square] == state.deed(event.square).houses, "buildings are paid for");
  }

  void check_deeds(const State& state) const {
    Money houses = state.houses();
    Money hotels = state.hotels();
    require(houses >= 0 && hotels >= 0, "the supply is limited");
    std::array<Money, kMostPlayers + 1> assets{};
    for (const Group& group : board_.groups) {
      for (const std::size_t lot : group.lots) {
        const Deed& deed = state.deed(lot);
        const Square& square = board_.squares[lot];
        require(deed.houses == houses_[lot], "buildings come and go only by events");
        require(deed.owner == kBank || !state.token(deed.owner).is_bankrupt,
                "the bankrupt own nothing");
        (deed.houses == kHotel ? hotels : houses) += deed.houses == kHotel ? 1 : deed.houses;
        assets[deed.owner] += square.price + deed.houses * square.house_cost -
                              (deed.is_mortgaged ? square.mortgage : 0);
        for (const std::size_t other : group.lots) {
          const Deed& next = state.deed(other);
          require(deed.houses == 0 || (next.owner == deed.owner && !next.is_mortgaged &&
                                       next.houses + 1 >= deed.houses),
                  "houses stand evenly on whole, unmortgaged groups");
        }
      }
    }
    require(houses == board_.houses && hotels == board_.hotels, "buildings are conserved");
    for (std::size_t seat = 0; seat < state.seats(); ++seat) {
      require(state.net_worth(seat) == cash_[seat] + assets[seat], "net worth counts what is held");
    }
  }

  const Board& board_;
  std::array<Money, kPot + 1> cash_{};
  std::vector<Money> houses_;
  Act last_ = Act::Roll;
  int pips_ = 0;
  Surcharge surcharge_;
  bool follows_card_ = false;
  std::int64_t bids_left_ = 0;
  std::int64_t passes_left_ = 0;
  Event top_bid_;
};

}  // namespace standoff::board
