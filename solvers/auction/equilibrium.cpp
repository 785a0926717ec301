#include "solvers/auction/equilibrium.hpp"

#include <algorithm>
#include <limits>
#include <map>

namespace standoff::auction {
namespace {

/// Where play leads from some state, and after how many more bids.
struct Continuation {
  OutcomeId outcome = kUnsold;
  std::uint32_t bids = 0;
};

struct Candidate {
  Continuation continuation;
  /// The outcome if that very bid should stand.
  OutcomeId win = kUnsold;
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
    if (!movers[seat].prefers(bid.continuation.outcome, outcome, bid.win)) continue;
    outcome = bid.continuation.outcome;
    result.bids = bid.continuation.bids + 1;
    if (seat == 0) result.first_bid = tree.sale_of(bid.win).price;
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
        continuations_(tree.nodes().size()) {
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
    Continuation* const continuations = continuations_.data();
    // Local copies, since the compiler must assume that a store could change the originals.
    const Movers movers = movers_;
    const OutcomeId first_win = tree_.outcome(0, level);
    std::array<bool, kMostBidders> may_jump{};
    for (std::size_t seat = 0; seat < tree_.seats() && tree_.mode() != Mode::Step; ++seat) {
      may_jump[seat] = !movers[seat].follows_cap && level + 1 < movers[seat].reach;
    }
    for (std::size_t index = 0; index < nodes.size(); ++index) {
      const Node node = nodes[index];
      Continuation continuation =
          node.is_sold() ? Continuation{first_win + node.leader} : continuations[node.after_pass];
      const Mover& mover = movers[node.mover];
      const Candidate& bid = raises[node.after_bid];
      if (!node.is_sold() && least_bid < mover.reach &&
          mover.prefers(bid.continuation.outcome, continuation.outcome, bid.win)) {
        continuation = {bid.continuation.outcome, bid.continuation.bids + 1};
      }
      continuations[index] = continuation;
      const Utility* const utility = movers[node.leader].utility;
      const OutcomeId after_jump = higher[index].continuation.outcome;
      const bool jumps = may_jump[node.leader] && after_jump != continuation.outcome &&
                         utility[after_jump] > utility[continuation.outcome];
      best[index] = jumps ? higher[index] : Candidate{continuation, first_win + node.leader};
    }
  }

  const Tree& tree_;
  const Movers& movers_;
  std::size_t rows_;
  std::vector<Candidate> best_;
  std::vector<Continuation> continuations_;
};

/// The nodes of step mode that are to be solved, in their order, without the sold ones.
struct Choices {
  struct Choice {
    std::uint8_t index = 0;
    Node node;
  };
  /// Those of a cap follower whose every bid is within reach, which only copy from the level above.
  std::vector<Choice> forced;
  std::vector<Choice> open;
};

/// Solves those nodes of one level. Returns whether any outcome changed.
bool revise(const Tree& tree, const Movers& movers, const Choices& choices, std::size_t level,
            OutcomeId* row) {
  const OutcomeId* const higher = row + tree.nodes().size();
  const OutcomeId first_higher_win = tree.outcome(0, level + 1);
  OutcomeId changes = 0;
  for (const auto [index, node] : choices.forced) {
    changes |= higher[node.after_bid] ^ std::exchange(row[index], higher[node.after_bid]);
  }
  for (const auto [index, node] : choices.open) {
    OutcomeId outcome = row[node.after_pass];
    const OutcomeId after_bid = higher[node.after_bid];
    const Mover& mover = movers[node.mover];
    if (after_bid != outcome && level + 1 < mover.reach &&
        mover.prefers(after_bid, outcome, first_higher_win + node.mover)) {
      outcome = after_bid;
    }
    changes |= outcome ^ std::exchange(row[index], outcome);
  }
  return changes != 0;
}

/// Ascending.
using OutcomeSet = std::vector<OutcomeId>;

Utility worst_of(const OutcomeSet& outcomes, const Utility* utility) {
  Utility worst = std::numeric_limits<Utility>::max();
  for (const OutcomeId outcome : outcomes) worst = std::min(worst, utility[outcome]);
  return worst;
}

/// An outcome of one action survives if the mover likes it at least as much as the worst outcome
/// of the other, with which it can be threatened. Each action's own worst is no lower than that
/// bar if it sets the bar, so one bar serves both.
void choose(const OutcomeSet& passing, const OutcomeSet& bidding, const Utility* utility,
            OutcomeSet& survivors) {
  if (passing == bidding) {
    survivors = passing;
    return;
  }
  const Utility bar = std::max(worst_of(passing, utility), worst_of(bidding, utility));
  survivors.resize(passing.size() + bidding.size());
  survivors.erase(std::ranges::set_union(passing, bidding, survivors.begin()).out, survivors.end());
  std::erase_if(survivors, [&](OutcomeId outcome) { return utility[outcome] < bar; });
}

OutcomeSet equilibrium_outcomes(const Tree& tree, const Monitor& monitor) {
  const std::span<const Node> nodes = tree.nodes();
  std::vector<OutcomeSet> row(nodes.size());
  std::vector<OutcomeSet> higher(nodes.size());
  for (std::size_t level = tree.levels(); level-- > 0;) {
    monitor.check_in();
    std::swap(row, higher);
    for (std::size_t index = 0; index < nodes.size(); ++index) {
      const Node node = nodes[index];
      if (node.is_sold()) {
        row[index] = {tree.outcome(node.leader, level)};
      } else if (level + 1 < tree.reach(node.mover)) {
        choose(row[node.after_pass], higher[node.after_bid], tree.utilities(node.mover),
               row[index]);
      } else {
        row[index] = row[node.after_pass];
      }
    }
  }
  OutcomeSet outcomes{kUnsold};
  for (std::size_t seat = tree.seats(); seat-- > 0;) {
    if (tree.reach(seat) == 0) continue;
    choose(OutcomeSet(outcomes), row[tree.opened_by(seat)], tree.utilities(seat), outcomes);
  }
  return outcomes;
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
  std::vector<OutcomeId> table((tree.levels() + 1) * width);
  Choices all;
  Choices with_bot;
  for (std::uint8_t index = 0; const Node node : tree.nodes()) {
    if (node.is_sold()) {
      for (std::size_t level = 0; level < tree.levels(); ++level)
        table[level * width + index] = tree.outcome(node.leader, level);
    } else {
      all.open.push_back({index, node});
      if (node.holds(seat))
        (node.mover == seat ? with_bot.forced : with_bot.open).push_back({index, node});
    }
    ++index;
  }
  Movers movers = movers_of(tree, TieRule::Sincere, KnownBot{seat, 0});
  for (std::size_t level = tree.levels(); level-- > 0;)
    revise(tree, movers, all, level, &table[level * width]);

  std::vector<Sale> sales;
  for (std::size_t reach = 0; reach <= tree.reach(seat); ++reach) {
    monitor.check_in();
    movers[seat].reach = reach;
    for (std::size_t level = std::max<std::size_t>(reach, 1) - 1; level-- > 0;) {
      if (!revise(tree, movers, with_bot, level, &table[level * width])) break;
    }
    sales.push_back(open(tree, movers, [&](std::size_t node) {
                      return Candidate{{table[node]}, tree.outcome(tree.nodes()[node].leader, 0)};
                    }).sale);
  }
  return sales;
}

std::vector<PriceRange> all_equilibria(const Tree& tree, const Monitor& monitor) {
  std::map<std::optional<std::size_t>, PriceRange> by_winner;
  for (const OutcomeId outcome : equilibrium_outcomes(tree, monitor)) {
    const auto [winner, price] = tree.sale_of(outcome);
    PriceRange& range = by_winner.try_emplace(winner, PriceRange{winner, price}).first->second;
    range.max_price = price;
    ++range.count;
  }
  std::vector<PriceRange> ranges;
  for (const auto& [winner, range] : by_winner) ranges.push_back(range);
  return ranges;
}

}  // namespace standoff::auction
