// The states of an auction in one bid mode. A state is a node, which says who is in and who leads,
// and the level of the standing bid.
#pragma once

#include <span>

#include "solvers/auction/auction.hpp"

namespace standoff::auction {

/// Numbers the sales, by price and then by winner.
using OutcomeId = std::uint32_t;
inline constexpr OutcomeId kUnsold = 0;

struct Node {
  /// One bit for each seat that has not passed.
  std::uint8_t seats_in = 0;
  std::uint8_t leader = 0;
  /// The next seat after the leader. If that is the leader itself, the lot is sold.
  std::uint8_t mover = 0;
  /// Indices of nodes. That after a pass is always smaller than this node's own.
  std::uint8_t after_pass = 0;
  std::uint8_t after_bid = 0;

  [[nodiscard]] bool is_sold() const { return mover == leader; }
  [[nodiscard]] bool holds(std::size_t seat) const { return (seats_in >> seat & 1U) != 0; }
};

/// The prices that can be bid in a mode, and the nodes of so many seats.
std::int64_t count_levels(const Auction& auction, Mode mode);
constexpr std::int64_t count_nodes(std::size_t seats) {
  return static_cast<std::int64_t>(seats << (seats - 1));
}

class Tree {
 public:
  /// Takes memory in proportion to `count_levels`.
  Tree(const Auction& auction, Mode mode);

  [[nodiscard]] Mode mode() const { return mode_; }
  [[nodiscard]] std::size_t seats() const { return cash_.size(); }
  [[nodiscard]] std::span<const Node> nodes() const { return nodes_; }
  /// The node after `seat` makes the first bid.
  [[nodiscard]] std::size_t opened_by(std::size_t seat) const { return openings_[seat]; }

  [[nodiscard]] std::size_t levels() const { return levels_; }
  /// The levels that the increment spans.
  [[nodiscard]] std::size_t raise() const { return raise_; }
  [[nodiscard]] Money price_at(std::size_t level) const {
    return grid_.price_at(static_cast<std::int64_t>(level));
  }
  /// The number of levels within the seat's cash and `cap`.
  [[nodiscard]] std::size_t reach(std::size_t seat, Money cap = kMostMoney) const;

  [[nodiscard]] std::size_t outcomes() const { return 1 + levels_ * seats(); }
  [[nodiscard]] OutcomeId outcome(std::size_t winner, std::size_t level) const {
    return static_cast<OutcomeId>(1 + level * seats() + winner);
  }
  [[nodiscard]] Sale sale_of(OutcomeId outcome) const;
  /// By outcome.
  [[nodiscard]] const Utility* utilities(std::size_t seat) const { return utilities_[seat].data(); }

 private:
  void link_nodes();

  Mode mode_;
  Steps grid_;
  std::vector<Money> cash_;
  std::size_t levels_;
  std::size_t raise_;
  std::vector<Node> nodes_;
  std::array<std::size_t, kMostBidders> openings_{};
  std::array<std::vector<Utility>, kMostBidders> utilities_;
};

}  // namespace standoff::auction
