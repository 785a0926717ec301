#include "solvers/auction/best_response.hpp"

#include <algorithm>

namespace standoff::auction {
namespace {

/// The others have no choice, so the seat picks freely among the outcomes that it can reach.
class Explorer {
 public:
  Explorer(const Tree& tree, std::span<const Money> caps, std::size_t seat)
      : tree_(tree),
        seat_(seat),
        is_seen_(tree.levels() * tree.nodes().size()),
        tried_from_(tree.nodes().size(), tree.reach(seat)),
        is_reached_(tree.outcomes()) {
    for (std::size_t other = 0; other < tree.seats(); ++other) {
      reach_[other] = other == seat ? tree.reach(seat) : tree.reach(other, caps[other]);
    }
  }

  std::vector<bool> reachable_outcomes() && {
    std::size_t opener = 0;
    while (opener < tree_.seats() && move(opener, tree_.opened_by(opener), 0)) ++opener;
    is_reached_[kUnsold] = opener == tree_.seats();
    while (!pending_.empty()) {
      const auto [index, level] = pending_.back();
      pending_.pop_back();
      const Node node = tree_.nodes()[index];
      if (node.is_sold()) {
        is_reached_[tree_.outcome(node.leader, level)] = true;
      } else if (move(node.mover, node.after_bid, level + tree_.raise())) {
        visit(node.after_pass, level);
      }
    }
    return std::move(is_reached_);
  }

 private:
  /// Visits the mover's bids, and returns whether it may pass.
  bool move(std::size_t mover, std::size_t after_bid, std::size_t least) {
    if (least >= reach_[mover]) return true;
    visit(after_bid, least);
    if (mover == seat_ && tree_.mode() != Mode::Step) {
      while (tried_from_[after_bid] > least) visit(after_bid, --tried_from_[after_bid]);
    }
    return mover == seat_;
  }

  void visit(std::size_t node, std::size_t level) {
    auto is_seen = is_seen_[node * tree_.levels() + level];
    if (!is_seen) pending_.emplace_back(node, level);
    is_seen = true;
  }

  const Tree& tree_;
  std::size_t seat_;
  std::array<std::size_t, kMostBidders> reach_{};
  std::vector<bool> is_seen_;
  /// By node: the seat has entered it with every bid from this level up.
  std::vector<std::size_t> tried_from_;
  std::vector<std::pair<std::size_t, std::size_t>> pending_;
  std::vector<bool> is_reached_;
};

}  // namespace

BestResponse respond_to_caps(const Tree& tree, std::span<const Money> caps, std::size_t seat) {
  const std::vector<bool> is_reached = Explorer(tree, caps, seat).reachable_outcomes();
  const Utility* const utility = tree.utilities(seat);
  BestResponse response;
  std::optional<Utility> best;
  for (OutcomeId outcome = 0; outcome < is_reached.size(); ++outcome) {
    if (!is_reached[outcome]) continue;
    const Sale sale = tree.sale_of(outcome);
    if (!best || utility[outcome] > *best) {
      best = utility[outcome];
      response.best = sale;
    }
    if (sale.winner == seat) {
      response.cheapest_win = response.cheapest_win.value_or(sale.price);
    } else if (sale.winner) {
      response.highest_rival_price = sale.price;
    }
  }
  return response;
}

}  // namespace standoff::auction
