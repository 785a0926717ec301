#include "games/board/bots/decisions.hpp"

#include <algorithm>

#include "solvers/auction/caps.hpp"

namespace standoff::board {
namespace {

/// Whether it would spend its last cash on a lot of the group.
bool is_keen(const Profile& profile, const State& state, std::size_t seat, std::size_t group) {
  if (profile.is_original() || state.lacks(seat, group) == 1) return true;
  switch (profile.archetype) {
    case Archetype::Monopolist:
      for (std::size_t rival = 0; rival < state.seats(); ++rival) {
        if (state.lacks(rival, group) == 1) return true;
      }
      return state.held(seat, group) > 0 && state.lacks(seat, group) == state.held(kBank, group);
    case Archetype::Specialist:
      return is_in_focus(state, seat, group);
    case Archetype::Vindictive:
      return state.held(state.richest_rival(seat), group) > 0;
    case Archetype::RiskTaker:
      return true;
    default:
      return false;
  }
}

/// What it can spend on a lot that it is not keen on. The more aggressive keep less.
Money spare_cash(const Profile& profile, const State& state, std::size_t seat) {
  const auto reserve = static_cast<double>(reserve_of(profile, state.board()));
  return state.cash(seat) - static_cast<Money>(reserve * (1.5 - profile.aggression));
}

}  // namespace

Money reserve_of(const Profile& profile, const Board& board) {
  constexpr Money kUsualCash = 1500;
  return profile.traits().reserve * board.start_cash / kUsualCash;
}

bool is_in_focus(const State& state, std::size_t seat, std::size_t group) {
  const std::vector<Group>& groups = state.board().groups;
  if (groups[group].kind != Kind::Street) return false;
  int ahead = 0;
  for (std::size_t other = 0; other < groups.size(); ++other) {
    if (groups[other].kind != Kind::Street || state.held(seat, other) == 0) continue;
    const std::size_t theirs = state.held(seat, other) * groups[group].lots.size();
    const std::size_t ours = state.held(seat, group) * groups[other].lots.size();
    ahead += theirs > ours || (theirs == ours && other > group) ? 1 : 0;
  }
  return ahead < 2;
}

bool wants_to_buy(const Profile& profile, const State& state, std::size_t seat, std::size_t lot) {
  const Square& square = state.board().squares[lot];
  if (is_keen(profile, state, seat, square.group)) return true;
  // Outside its groups, a specialist buys only while it keeps half of what it started with.
  const Money extra = profile.archetype == Archetype::Specialist ? state.board().start_cash / 2 : 0;
  return spare_cash(profile, state, seat) - extra >= square.price;
}

Money bid_limit(const Profile& profile, const State& state, std::size_t seat, std::size_t lot) {
  const Square& square = state.board().squares[lot];
  if (state.lacks(seat, square.group) == 1 || profile.archetype == Archetype::RiskTaker) {
    return std::min(auction::formula_cap(square.price, profile.aggression), state.cash(seat));
  }
  if (is_keen(profile, state, seat, square.group)) return std::min(square.price, state.cash(seat));
  const Money most = profile.archetype == Archetype::Specialist ? square.price / 2 : square.price;
  return std::clamp<Money>(spare_cash(profile, state, seat), 0, most);
}

}  // namespace standoff::board
