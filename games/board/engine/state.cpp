#include "games/board/engine/state.hpp"

#include <algorithm>

namespace standoff::board {

State::State(const Rules& rules, Position position)
    : rules_(&rules), position_(std::move(position)), groups_(rules.board.groups.size()) {
  for (std::size_t group = 0; group < groups_.size(); ++group) {
    const std::vector<std::size_t>& lots = board().groups[group].lots;
    groups_[group].size = static_cast<std::uint16_t>(lots.size());
    for (const std::size_t lot : lots) count(lot, 1);
  }
  players_left_ =
      static_cast<std::size_t>(std::ranges::count(position_.tokens, false, &Token::is_bankrupt));
}

void State::count(std::size_t lot, int sign) {
  const Square& square = board().squares[lot];
  const auto [owner, houses_on_lot, is_mortgaged] = deed(lot);
  GroupCounts& group = groups_[square.group];
  Estate& estate = estates_[owner];
  const bool was_whole = group.held[owner] == group.size;
  group.held[owner] = static_cast<std::uint16_t>(group.held[owner] + sign);
  estate.lots += static_cast<std::size_t>(sign);
  if (owner == kBank) return;

  if (square.kind == Kind::Street && (was_whole || group.held[owner] == group.size)) {
    estate.sets += sign;
  }
  group.mortgages += is_mortgaged ? sign : 0;
  estate.mortgages += is_mortgaged ? sign : 0;
  group.buildings += sign * houses_on_lot;
  for (Estate* counts : {&estate, &estates_[kBank]}) {
    counts->houses += houses_on_lot == kHotel ? 0 : sign * houses_on_lot;
    counts->hotels += houses_on_lot == kHotel ? sign : 0;
  }
  const Money debt = is_mortgaged ? square.mortgage : 0;
  estate.assets += sign * (square.price - debt + houses_on_lot * square.house_cost);
  estate.credit += sign * (square.mortgage - debt + houses_on_lot * board().resale(lot));
}

void State::set_deed(std::size_t lot, Deed deed) {
  if (deed.houses == position_.deeds[lot].houses) ++version_;
  count(lot, -1);
  position_.deeds[lot] = deed;
  count(lot, 1);
}

void State::remove_player(std::size_t seat) {
  position_.tokens[seat] = {.is_bankrupt = true};
  --players_left_;
}

void State::pass_the_dice() {
  do {
    if (++position_.mover == seats()) {
      position_.mover = 0;
      ++position_.round;
    }
  } while (token(position_.mover).is_bankrupt);
}

std::size_t State::richest_rival(std::size_t seat) const {
  std::size_t richest = seat;
  for (std::size_t rival = 0; rival < seats(); ++rival) {
    if (rival == seat || token(rival).is_bankrupt) continue;
    if (richest == seat || net_worth(rival) > net_worth(richest)) richest = rival;
  }
  return richest;
}

Money State::rent(std::size_t lot) const {
  const Square& square = board().squares[lot];
  const Deed& title = deed(lot);
  if (square.kind != Kind::Street) return square.rents[held(title.owner, square.group) - 1];
  if (title.houses > 0 || lacks(title.owner, square.group) > 0) return square.rents[title.houses];
  return square.rents.front() * board().full_group_rent_multiplier;
}

bool State::is_even_after(std::size_t lot, int houses_on_lot) const {
  return std::ranges::all_of(
      board().groups[board().squares[lot].group].lots,
      [&](std::size_t other) { return std::abs(deed(other).houses - houses_on_lot) <= 1; });
}

bool State::allows(std::size_t seat, Work work) const {
  const Square& square = board().squares[work.lot];
  const Deed& title = deed(work.lot);
  if (title.owner != seat) return false;
  switch (work.job) {
    case Job::Build:
      return square.kind == Kind::Street && title.houses < kHotel &&
             cash(seat) >= square.house_cost && lacks(seat, square.group) == 0 &&
             groups_[square.group].mortgages == 0 &&
             (title.houses + 1 == kHotel ? hotels() : houses()) > 0 &&
             is_even_after(work.lot, title.houses + 1);
    case Job::Sell:
      return title.houses > 0 && is_even_after(work.lot, title.houses - 1);
    case Job::Mortgage:
      return !title.is_mortgaged && !is_built(square.group);
    case Job::Redeem:
      return title.is_mortgaged && cash(seat) >= board().redemption(work.lot);
  }
  return false;
}

bool State::can_trade(std::size_t lot) const {
  return deed(lot).owner != kBank && !is_built(board().squares[lot].group);
}

bool State::allows(const Offer& offer) const {
  return can_trade(offer.wanted) && deed(offer.wanted).owner != offer.proposer &&
         (!offer.spare ||
          (can_trade(*offer.spare) && deed(*offer.spare).owner == offer.proposer)) &&
         0 <= offer.cash && offer.cash <= cash(offer.proposer);
}

}  // namespace standoff::board
