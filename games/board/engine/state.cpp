#include "games/board/engine/state.hpp"

#include <algorithm>

namespace standoff::board {

namespace {

void set_bit(std::uint64_t& bits, std::size_t lot, bool is_on) {
  const std::size_t place = lot % LotBits::kSquares;
  bits = (bits & ~(std::uint64_t{1} << place)) | std::uint64_t{is_on} << place;
}

}  // namespace

State::State(const Rules& rules, Position position)
    : rules_(&rules),
      position_(std::move(position)),
      groups_(rules.board.groups.size()),
      bits_((rules.board.squares.size() - 1) / LotBits::kSquares + 1),
      rents_(rules.board.squares.size()) {
  for (std::size_t index = 0; const Group& group : board().groups) {
    groups_[index++].size = static_cast<std::uint16_t>(group.lots.size());
    for (const std::size_t lot : group.lots) {
      count_title(lot, 1);
      if (deed(lot).houses > 0) count_buildings(lot, 0);
    }
    review_owners(group);
    if (is_in_set(group.lots.front())) review_buildings(group);
  }
  review_turn_order();
}

void State::count_title(std::size_t lot, int sign) {
  const Square& square = board().squares[lot];
  const std::size_t owner = deed(lot).owner;
  std::uint16_t& held_by_owner = groups_[square.group].held[owner];
  held_by_owner = static_cast<std::uint16_t>(held_by_owner + sign);
  LotBits& bits = bits_[lot / LotBits::kSquares];
  set_bit(bits.owned[owner], lot, sign > 0);
  set_bit(bits.mortgaged, lot, deed(lot).is_mortgaged);

  Estate& estate = estates_[owner];
  const Money debt = Money{deed(lot).is_mortgaged} * square.mortgage;
  ++estate.revision;
  estate.lots += static_cast<std::size_t>(sign);
  estate.assets += sign * (square.price - debt);
  estate.credit += sign * (square.mortgage - debt);
}

void State::count_buildings(std::size_t lot, int before) {
  const int after = deed(lot).houses;
  Estate& estate = estates_[deed(lot).owner];
  ++estate.revision;
  estate.assets += (after - before) * board().squares[lot].house_cost;
  estate.credit += (after - before) * board().resale(lot);
  const int more_hotels = int{after == kHotel} - int{before == kHotel};
  for (Estate* counts : {&estate, &estates_[kBank]}) {
    counts->houses += after - before - kHotel * more_hotels;
    counts->hotels += more_hotels;
  }
}

void State::review_owners(const Group& group) {
  const bool is_streets = group.kind == Kind::Street;
  for (const std::size_t lot : group.lots) {
    const Square& square = board().squares[lot];
    const std::size_t owner = deed(lot).owner;
    LotBits& bits = bits_[lot / LotBits::kSquares];
    const bool is_whole = all_true(is_streets, owner != kBank, lacks(owner, square.group) == 0);
    set_bit(bits.in_set, lot, is_whole);
    rents_[lot] = is_streets ? street_rent(square, deed(lot).houses, is_whole)
                             : square.rents[held(owner, square.group) - 1];

    // Whoever lacks only this lot holds every other, so any other lot names that player.
    const std::size_t other =
        deed(lot == group.lots.front() ? group.lots.back() : group.lots.front()).owner;
    for (std::uint64_t& wanted : bits.wanted) set_bit(wanted, lot, false);
    set_bit(bits.wanted[other], lot,
            all_true(is_streets, owner != kBank, other != owner, lacks(other, square.group) == 1));
  }
}

Money State::street_rent(const Square& square, std::size_t houses_on_lot, bool is_whole) const {
  return square.rents[houses_on_lot] *
         (all_true(is_whole, houses_on_lot == 0) ? board().full_group_rent_multiplier : 1);
}

void State::review_buildings(const Group& group) {
  int fewest = kHotel;
  int most = 0;
  bool is_free = is(&LotBits::in_set, group.lots.front());
  for (const std::size_t lot : group.lots) {
    fewest = std::min<int>(fewest, deed(lot).houses);
    most = std::max<int>(most, deed(lot).houses);
    is_free = all_true(is_free, !deed(lot).is_mortgaged);
  }
  for (const std::size_t lot : group.lots) {
    LotBits& bits = bits_[lot / LotBits::kSquares];
    set_bit(bits.in_built_set, lot, most > 0);
    set_bit(bits.buildable, lot, all_true(is_free, fewest < kHotel, deed(lot).houses == fewest));
    set_bit(bits.sellable, lot, all_true(most > 0, deed(lot).houses == most));
  }
}

void State::set_title(std::size_t lot, std::size_t owner, bool is_mortgaged) {
  const Group& group = board().groups[board().squares[lot].group];
  const bool changes_hands = owner != deed(lot).owner;
  const bool was_in_set = is_in_set(lot);
  ++titles_revision_;
  count_title(lot, -1);
  position_.deeds[lot] = {static_cast<std::uint8_t>(owner), 0, is_mortgaged};
  count_title(lot, 1);
  if (changes_hands) review_owners(group);
  if (was_in_set || is_in_set(lot)) review_buildings(group);
}

void State::set_houses(std::size_t lot, int houses_on_lot) {
  const Square& square = board().squares[lot];
  count_buildings(
      lot, std::exchange(position_.deeds[lot].houses, static_cast<std::uint8_t>(houses_on_lot)));
  rents_[lot] = street_rent(square, static_cast<std::size_t>(houses_on_lot), true);
  review_buildings(board().groups[square.group]);
}

void State::remove_player(std::size_t seat) {
  position_.tokens[seat] = {.is_bankrupt = true};
  review_turn_order();
}

void State::review_turn_order() {
  players_left_ =
      static_cast<std::size_t>(std::ranges::count(position_.tokens, false, &Token::is_bankrupt));
  // Twice round the table backwards, so that the last seats see the first.
  std::size_t next = 0;
  for (std::size_t place = 2 * seats(); place-- > 0;) {
    const std::size_t seat = place < seats() ? place : place - seats();
    next_in_turn_[seat] = next;
    next = token(seat).is_bankrupt ? next : seat;
  }
}

std::size_t State::richest_rival(std::size_t seat) const {
  std::size_t richest = seat;
  for (std::size_t rival = 0; rival < seats(); ++rival) {
    if (rival == seat || token(rival).is_bankrupt) continue;
    if (richest == seat || net_worth(rival) > net_worth(richest)) richest = rival;
  }
  return richest;
}

bool State::allows(std::size_t seat, PropertyMove work) const {
  const std::size_t lot = work.lot;
  if (deed(lot).owner != seat) return false;
  switch (work.job) {
    case Job::Build:
      return is(&LotBits::buildable, lot) && has_supply(lot) &&
             cash(seat) >= board().squares[lot].house_cost;
    case Job::Sell:
      return is(&LotBits::sellable, lot);
    case Job::Mortgage:
      return !deed(lot).is_mortgaged && !is(&LotBits::in_built_set, lot);
    case Job::Redeem:
      return deed(lot).is_mortgaged && cash(seat) >= board().redemption(lot);
  }
  return false;
}

bool State::can_trade(std::size_t lot) const {
  return deed(lot).owner != kBank && !is(&LotBits::in_built_set, lot);
}

bool State::allows(const Offer& offer) const {
  return can_trade(offer.wanted) && deed(offer.wanted).owner != offer.proposer &&
         (!offer.spare ||
          (can_trade(*offer.spare) && deed(*offer.spare).owner == offer.proposer)) &&
         0 <= offer.cash && offer.cash <= cash(offer.proposer);
}

}  // namespace standoff::board
