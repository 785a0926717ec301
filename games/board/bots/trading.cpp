#include "games/board/bots/decisions.hpp"

#include <algorithm>

namespace standoff::board {
namespace {

/// What holding so many lots of a group is worth beyond their list prices. A set of streets counts
/// for 2.5 times its price in all, since only it can be built on.
double premium(const Group& group, std::size_t held) {
  constexpr double kForSet = 1.5;
  constexpr double kForEachFurtherLot = 0.125;
  const auto total = static_cast<double>(group.total_price);
  const bool is_set = all_true(group.kind == Kind::Street, held == group.lots.size());
  const double share = kForEachFurtherLot * static_cast<double>(std::max<std::size_t>(held, 1) - 1);
  return std::array{share, kForSet}[is_set ? 1 : 0] * total;
}

/// What one lot's change of hands does to the two players.
struct Transfer {
  double equity = 0;
  double premium_lost = 0;
  double premium_gained = 0;

  [[nodiscard]] double for_taker() const { return equity + premium_gained; }
  [[nodiscard]] double for_giver(const Profile& giver) const {
    return -equity - premium_lost - giver.traits().spite * premium_gained;
  }
};

inline Transfer transfer_of(const State& state, std::size_t lot, std::size_t taker) {
  const Square& square = state.board().squares[lot];
  const Group& group = state.board().groups[square.group];
  const std::size_t given = state.held(state.deed(lot).owner, square.group);
  const std::size_t taken = state.held(taker, square.group);
  const Money debt = Money{state.deed(lot).is_mortgaged} * state.board().redemption(lot);
  return {static_cast<double>(square.price - debt),
          premium(group, given) - premium(group, given - 1),
          premium(group, taken + 1) - premium(group, taken)};
}

/// A vindictive bot has no dealings with its richest rival.
bool shuns(const Profile& profile, const State& state, std::size_t seat, std::size_t rival) {
  return profile.archetype == Archetype::Vindictive && state.richest_rival(seat) == rival;
}

struct Proposal {
  /// The proposer's.
  double gain = 0;
  Offer offer{};
};

/// The best offer for one lot. Its gain is 0 if there is none.
Proposal best_offer_for(const State& state, std::size_t seat, std::size_t wanted,
                        std::span<Bot* const> bots) {
  const std::vector<Square>& squares = state.board().squares;
  const std::size_t owner = state.deed(wanted).owner;
  const Profile& profile = bots[seat]->profile();
  const Transfer coming = transfer_of(state, wanted, seat);
  const double owners_loss = -coming.for_giver(bots[owner]->profile());
  Proposal best{0, {seat, wanted}};
  state.for_each_lot(
      [&](const LotBits& lots) { return lots.owned[seat] & ~lots.in_set; },
      [&](std::size_t spare) {
        const Transfer going = transfer_of(state, spare, owner);
        const auto cash = static_cast<Money>(std::max(0.0, owners_loss - going.for_taker() + 1));
        const double gain =
            coming.for_taker() + going.for_giver(profile) - static_cast<double>(cash);
        const std::size_t group = squares[spare].group;
        if (!all_true(gain > best.gain, group != squares[wanted].group)) return;
        if (profile.archetype == Archetype::Specialist && is_in_focus(state, seat, group)) return;
        best = {gain, {seat, wanted, spare, cash}};
      });
  return best;
}

}  // namespace

bool would_accept(const Profile& profile, const State& state, const Offer& offer) {
  const std::size_t owner = state.deed(offer.wanted).owner;
  if (shuns(profile, state, owner, offer.proposer)) return false;
  const double loss = -transfer_of(state, offer.wanted, offer.proposer).for_giver(profile);
  if (!offer.spare) return static_cast<double>(offer.cash) > loss;
  const std::vector<Square>& squares = state.board().squares;
  const Transfer spare = transfer_of(state, *offer.spare, owner);
  if (squares[*offer.spare].group != squares[offer.wanted].group) {
    return static_cast<double>(offer.cash) > loss - spare.for_taker();
  }
  // Within one group, neither player's count changes.
  return static_cast<double>(offer.cash) + spare.equity >
         transfer_of(state, offer.wanted, offer.proposer).equity;
}

Plan<Offer> best_offer(const State& state, std::size_t seat, Money budget,
                       std::span<Bot* const> bots) {
  const Board& board = state.board();
  const Profile& profile = bots[seat]->profile();
  Plan<Offer> plan;
  double best_gain = 0;
  const auto consider = [&](std::size_t wanted) {
    const Square& square = board.squares[wanted];
    if (profile.archetype == Archetype::Specialist && !is_in_focus(state, seat, square.group))
      return;
    // A set is of little use without the cash for a house on each lot.
    const Money houses = square.house_cost * std::ssize(board.groups[square.group].lots);
    if (houses > budget) {
      plan.least_budget = std::min(plan.least_budget, houses);
      return;
    }
    const Proposal found = best_offer_for(state, seat, wanted, bots);
    if (found.gain == 0) return;
    plan.least_budget = std::min(plan.least_budget, houses + found.offer.cash);
    const std::size_t owner = state.deed(wanted).owner;
    if (houses + found.offer.cash > budget || found.gain <= best_gain ||
        shuns(profile, state, seat, owner) || shuns(bots[owner]->profile(), state, owner, seat)) {
      return;
    }
    best_gain = found.gain;
    plan.action = found.offer;
  };
  state.for_each_lot([&](const LotBits& lots) { return lots.wanted[seat]; }, consider);
  return plan;
}

}  // namespace standoff::board
