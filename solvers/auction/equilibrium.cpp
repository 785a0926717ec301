#include "solvers/auction/equilibrium.hpp"

#include <algorithm>

namespace standoff::auction {
namespace {

/// Where play leads from some state, and after how many more bids.
struct Course {
  OutcomeId outcome = kUnsold;
  std::uint32_t bids = 0;
};

struct Candidate {
  Course course;
  std::uint32_t level = 0;
};

/// One seat's way of choosing.
struct Mover {
  const Utility* utility = nullptr;
  std::size_t reach = 0;
  bool follows_cap = false;
  TieRule rule = TieRule::Sincere;

  /// For a bid within reach. `win` is the outcome if that bid should stand.
  [[nodiscard]] bool prefers(OutcomeId after_bid, OutcomeId after_pass, OutcomeId win) const {
    if (follows_cap) return true;
    if (utility[after_bid] != utility[after_pass]) return utility[after_bid] > utility[after_pass];
    return rule == TieRule::Sincere ? utility[win] > utility[after_pass] : rule == TieRule::Bid;
  }
};

using Movers = std::array<Mover, kMostBidders>;

Movers movers_of(const Tree& tree, TieRule rule, std::optional<KnownBot> bot) {
  Movers movers;
  for (std::size_t seat = 0; seat < tree.seats(); ++seat) {
    movers[seat] = {tree.utilities(seat), tree.reach(seat), false, rule};
  }
  if (bot) movers[bot->seat] = {tree.utilities(bot->seat), tree.reach(bot->seat, bot->cap), true};
  return movers;
}

/// The turns before the first bid. `opening(node)` is the best way to enter that node.
Equilibrium open(const Tree& tree, const Movers& movers, const auto& opening) {
  Equilibrium result;
  OutcomeId outcome = kUnsold;
  for (std::size_t seat = tree.seats(); seat-- > 0;) {
    if (movers[seat].reach == 0) continue;
    const Candidate bid = opening(tree.opened_by(seat));
    if (!movers[seat].prefers(bid.course.outcome, outcome, tree.outcome(seat, bid.level))) continue;
    outcome = bid.course.outcome;
    result.bids = bid.course.bids + 1;
    if (seat == 0) result.first_bid = tree.price_at(bid.level);
  }
  result.sale = tree.sale_of(outcome);
  return result;
}

/// Keeps, for each node, its leader's best bid from each level up. A bid looks only one raise
/// ahead, so a ring of that many rows is enough.
class Sweep {
 public:
  Sweep(const Tree& tree, const Movers& movers)
      : tree_(tree),
        movers_(movers),
        rows_(tree.raise() < tree.levels() ? tree.raise() + 1 : 2),
        best_(rows_ * tree.nodes().size()),
        courses_(tree.nodes().size()) {
    for (std::size_t level = tree.levels(); level-- > 0;) solve_level(level);
  }

  [[nodiscard]] Candidate opening(std::size_t node) const { return best_[node]; }

 private:
  Candidate* row(std::size_t level) { return &best_[level % rows_ * tree_.nodes().size()]; }

  void solve_level(std::size_t level) {
    const std::span<const Node> nodes = tree_.nodes();
    const std::size_t least_bid = level + tree_.raise();
    const Candidate* const raises = row(least_bid);
    const Candidate* const higher = row(level + 1);
    Candidate* const best = row(level);
    const bool may_jump = tree_.mode() != Mode::Step;
    for (std::size_t index = 0; index < nodes.size(); ++index) {
      const Node node = nodes[index];
      Course course{tree_.outcome(node.leader, level)};
      if (!node.is_sold()) {
        course = courses_[node.after_pass];
        const Mover& mover = movers_[node.mover];
        const Candidate& bid = raises[node.after_bid];
        if (least_bid < mover.reach && mover.prefers(bid.course.outcome, course.outcome,
                                                     tree_.outcome(node.mover, bid.level))) {
          course = {bid.course.outcome, bid.course.bids + 1};
        }
      }
      courses_[index] = course;
      const Mover& leader = movers_[node.leader];
      const bool jumps =
          may_jump && !leader.follows_cap && level + 1 < leader.reach &&
          leader.utility[higher[index].course.outcome] > leader.utility[course.outcome];
      best[index] = jumps ? higher[index] : Candidate{course, static_cast<std::uint32_t>(level)};
    }
  }

  const Tree& tree_;
  const Movers& movers_;
  std::size_t rows_;
  std::vector<Candidate> best_;
  std::vector<Course> courses_;
};

/// Solves some nodes of one level in step mode again. Returns whether any outcome changed.
bool revise(const Tree& tree, const Movers& movers, std::span<const std::uint8_t> indices,
            std::size_t level, OutcomeId* row) {
  const Node* const nodes = tree.nodes().data();
  const OutcomeId* const higher = row + tree.nodes().size();
  const OutcomeId first_win = tree.outcome(0, level);
  const OutcomeId first_higher_win = tree.outcome(0, level + 1);
  OutcomeId changes = 0;
  for (const std::uint8_t index : indices) {
    const Node node = nodes[index];
    OutcomeId outcome = first_win + node.leader;
    if (!node.is_sold()) {
      outcome = row[node.after_pass];
      const Mover& mover = movers[node.mover];
      if (level + 1 < mover.reach &&
          mover.prefers(higher[node.after_bid], outcome, first_higher_win + node.mover)) {
        outcome = higher[node.after_bid];
      }
    }
    changes |= outcome ^ std::exchange(row[index], outcome);
  }
  return changes != 0;
}

}  // namespace

Equilibrium solve(const Tree& tree, TieRule rule, std::optional<KnownBot> bot) {
  const Movers movers = movers_of(tree, rule, bot);
  const Sweep sweep(tree, movers);
  return open(tree, movers, [&](std::size_t node) { return sweep.opening(node); });
}

// Raising the cap by a level changes only the nodes that hold the bot, below that level; and once
// a level comes out as before, so do all under it.
std::vector<Sale> sales_by_known_cap(const Tree& tree, std::size_t seat, const Monitor& monitor) {
  const std::size_t width = tree.nodes().size();
  std::vector<std::uint8_t> all;
  std::vector<std::uint8_t> with_bot;
  for (std::size_t index = 0; index < width; ++index) {
    all.push_back(static_cast<std::uint8_t>(index));
    if (tree.nodes()[index].holds(seat)) with_bot.push_back(all.back());
  }
  Movers movers = movers_of(tree, TieRule::Sincere, KnownBot{seat, 0});
  std::vector<OutcomeId> table((tree.levels() + 1) * width);
  for (std::size_t level = tree.levels(); level-- > 0;) {
    revise(tree, movers, all, level, &table[level * width]);
  }

  std::vector<Sale> sales;
  for (std::size_t reach = 0; reach <= tree.reach(seat); ++reach) {
    monitor.check_in();
    movers[seat].reach = reach;
    for (std::size_t level = std::max<std::size_t>(reach, 1) - 1; level-- > 0;) {
      if (!revise(tree, movers, with_bot, level, &table[level * width])) break;
    }
    sales.push_back(
        open(tree, movers, [&](std::size_t node) { return Candidate{{table[node]}}; }).sale);
  }
  return sales;
}

}  // namespace standoff::auction
