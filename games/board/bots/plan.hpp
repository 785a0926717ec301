// What a bot would do with its money, and when it is worth asking again.
#pragma once

#include <limits>

#include "games/board/engine/state.hpp"

namespace standoff::board {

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

}  // namespace standoff::board
