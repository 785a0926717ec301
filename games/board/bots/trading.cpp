#include "games/board/bots/trading.hpp"

#include <algorithm>
#include <cmath>

#include "games/board/bots/buying.hpp"

namespace standoff::board {
namespace {

/// What holding so many lots of a group is worth beyond their list prices. A set of streets counts
/// for three times its price in all, since only it can be built on.
double premium(const Group& group, std::size_t held) {
  constexpr double kForSet = 2;
  constexpr double kForEachFurtherLot = 0.125;
  const auto total = static_cast<double>(group.total_price);
  if (group.kind == Kind::Street && held == group.lots.size()) return kForSet * total;
  return held < 2 ? 0 : kForEachFurtherLot * static_cast<double>(held - 1) * total;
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

Transfer transfer_of(const State& state, std::size_t lot, std::size_t taker) {
  const Square& square = state.board().squares[lot];
  const Group& group = state.board().groups[square.group];
  const std::size_t given = state.held(state.deed(lot).owner, square.group);
  const std::size_t taken = state.held(taker, square.group);
  const Money debt = state.deed(lot).is_mortgaged ? state.board().redemption(lot) : 0;
  return {static_cast<double>(square.price - debt),
          premium(group, given) - premium(group, given - 1),
          premium(group, taken + 1) - premium(group, taken)};
}

/// The best offer for one lot, and the proposer's gain from it.
std::optional<std::pair<double, Offer>> best_offer_for(const State& state, std::size_t seat,
                                                       std::size_t wanted,
                                                       std::span<Bot* const> bots) {
  const Board& board = state.board();
  const std::size_t owner = state.deed(wanted).owner;
  const Profile& profile = bots[seat]->profile();
  const Transfer coming = transfer_of(state, wanted, seat);
  const double owners_loss = -coming.for_giver(bots[owner]->profile());
  std::optional<std::pair<double, Offer>> best;
  for (std::size_t group = 0; group < board.groups.size(); ++group) {
    if (group == board.squares[wanted].group || state.held(seat, group) == 0 ||
        state.lacks(seat, group) == 0 ||
        (profile.archetype == Archetype::Specialist && is_in_focus(state, seat, group))) {
      continue;
    }
    for (const std::size_t spare : board.groups[group].lots) {
      if (state.deed(spare).owner != seat) continue;
      const Transfer going = transfer_of(state, spare, owner);
      const double cash = std::max(0.0, std::floor(owners_loss - going.for_taker()) + 1);
      const double gain = coming.for_taker() + going.for_giver(profile) - cash;
      if (gain <= (best ? best->first : 0)) continue;
      best = {gain, Offer{seat, wanted, spare, static_cast<Money>(cash)}};
    }
  }
  return best;
}

}  // namespace

bool shuns(const Profile& profile, const State& state, std::size_t seat, std::size_t rival) {
  return profile.archetype == Archetype::Vindictive && state.richest_rival(seat) == rival;
}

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

void find_offers(const State& state, std::size_t seat, std::span<Bot* const> bots,
                 std::vector<Offer>& offers) {
  const Board& board = state.board();
  const bool is_specialist = bots[seat]->profile().archetype == Archetype::Specialist;
  std::vector<std::pair<double, Offer>> found;
  for (std::size_t group = 0; group < board.groups.size(); ++group) {
    if (state.lacks(seat, group) != 1 || state.held(seat, group) == 0 ||
        state.held(kBank, group) > 0 || board.groups[group].kind != Kind::Street ||
        (is_specialist && !is_in_focus(state, seat, group))) {
      continue;
    }
    const std::size_t wanted = *std::ranges::find_if(
        board.groups[group].lots, [&](std::size_t lot) { return state.deed(lot).owner != seat; });
    if (const auto offer = best_offer_for(state, seat, wanted, bots)) found.push_back(*offer);
  }
  std::ranges::sort(found, std::greater(),
                    [](const auto& offer) { return std::pair(offer.first, offer.second.wanted); });
  offers.clear();
  for (const auto& [gain, offer] : found) offers.push_back(offer);
}

}  // namespace standoff::board
