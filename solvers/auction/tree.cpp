#include "solvers/auction/tree.hpp"

#include <algorithm>

namespace standoff::auction {
namespace {

Steps grid_of(const Auction& auction, Mode mode) {
  return {auction.steps.opening, mode == Mode::Free ? 1 : auction.steps.increment};
}

}  // namespace

std::int64_t count_levels(const Auction& auction, Mode mode) {
  return grid_of(auction, mode).levels_within(std::ranges::max(auction.cash));
}

Tree::Tree(const Auction& auction, Mode mode)
    : mode_(mode),
      grid_(grid_of(auction, mode)),
      cash_(auction.cash),
      levels_(static_cast<std::size_t>(count_levels(auction, mode))),
      raise_(static_cast<std::size_t>(auction.steps.increment / grid_.increment)) {
  link_nodes();
  for (OutcomeId outcome = 0; outcome < outcomes(); ++outcome) {
    const Sale sale = sale_of(outcome);
    for (std::size_t seat = 0; seat < seats(); ++seat) {
      utilities_[seat].push_back(auction.utility(seat, sale));
    }
  }
}

void Tree::link_nodes() {
  const unsigned everyone = (1U << seats()) - 1;
  std::vector<std::array<std::uint8_t, kMostBidders>> index_of(everyone + 1);
  for (unsigned seats_in = 1; seats_in <= everyone; ++seats_in) {
    for (std::size_t leader = 0; leader < seats(); ++leader) {
      Node node{static_cast<std::uint8_t>(seats_in), static_cast<std::uint8_t>(leader)};
      if (!node.holds(leader)) continue;
      std::size_t mover = (leader + 1) % seats();
      while (!node.holds(mover)) mover = (mover + 1) % seats();
      node.mover = static_cast<std::uint8_t>(mover);
      index_of[seats_in][leader] = static_cast<std::uint8_t>(nodes_.size());
      nodes_.push_back(node);
    }
  }
  for (Node& node : nodes_) {
    node.after_pass = index_of[node.seats_in & ~(1U << node.mover)][node.leader];
    node.after_bid = index_of[node.seats_in][node.mover];
  }
  for (std::size_t seat = 0; seat < seats(); ++seat) {
    openings_[seat] = index_of[everyone >> seat << seat][seat];
  }
}

std::size_t Tree::reach(std::size_t seat, Money cap) const {
  return static_cast<std::size_t>(grid_.levels_within(std::min(cash_[seat], cap)));
}

Sale Tree::sale_of(OutcomeId outcome) const {
  if (outcome == kUnsold) return {};
  return {(outcome - 1) % seats(), price_at((outcome - 1) / seats())};
}

}  // namespace standoff::auction
