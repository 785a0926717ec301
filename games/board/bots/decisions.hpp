// How a profile decides what to buy, build and trade.
#pragma once

#include <limits>

#include "games/board/bots/profile.hpp"
#include "games/board/engine/bot.hpp"
#include "games/board/engine/state.hpp"

namespace standoff::board {

// What a bot would do with its money, and when it is worth asking again.

template <class Action>
struct Plan {
  std::optional<Action> action{};
  /// No smaller budget gives an action, as things stand.
  Money least_budget = std::numeric_limits<Money>::max();
};

/// Most turns change nothing but cash, so a plan that lacked money is not made again until there is
/// enough, or until a number that stands for all else that it depends on has changed.
class Savings {
 public:
  [[nodiscard]] bool is_worth_a_look(std::uint64_t revision, Money budget) const {
    return budget >= std::array{Money{1}, least_budget_}[revision == revision_ ? 1 : 0];
  }

  template <class Action>
  std::optional<Action> note(std::uint64_t revision, const Plan<Action>& plan) {
    revision_ = revision;
    least_budget_ = std::max<Money>(1, plan.least_budget);
    return plan.action;
  }

 private:
  std::uint64_t revision_ = 0;
  Money least_budget_ = 1;
};

// Which lots a profile buys, and how far it bids.

/// The cash that it keeps when building and trading.
Money reserve_of(const Profile& profile, const Board& board);

/// Whether a specialist cares for the group: one of the two groups of streets of which it holds
/// the largest share, or any such group while it has not started on two.
bool is_in_focus(const State& state, std::size_t seat, std::size_t group);

bool wants_to_buy(const Profile& profile, const State& state, std::size_t seat, std::size_t lot);

/// Within its cash: the formula's cap to finish a group, else the list price. A risk-taker goes to
/// the cap for every lot.
Money bid_limit(const Profile& profile, const State& state, std::size_t seat, std::size_t lot);

// Building and mortgaging by value: where expected rent repays the money soonest.

/// The best use of at most `budget`: redeeming a set, then the building with the most added rent
/// for its cost, and, once no set waits for money, redeeming other lots.
Plan<PropertyMove> best_investment(const State& state, std::size_t seat, Money budget);

/// The sale or mortgage that loses the least rent for the cash it raises; sets go last. The seat
/// must have something left.
PropertyMove least_sacrifice(const State& state, std::size_t seat);

// What a profile thinks a trade is worth, and which offers it makes.

/// Whether the trade raises the owner's own estimate of its worth.
bool would_accept(const Profile& profile, const State& state, const Offer& offer);

/// Among the swaps for a lot that would finish one of the seat's groups of streets, and that the
/// owner would accept, the one that gains the seat most: a spare lot, and the least cash. The cash
/// stays below that lot's worth to the seat, and leaves it enough of `budget` to start building.
Plan<Offer> best_offer(const State& state, std::size_t seat, Money budget,
                       std::span<Bot* const> bots);

}  // namespace standoff::board
