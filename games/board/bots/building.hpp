// Building and mortgaging by value: where expected rent repays the money soonest.
#pragma once

#include <tuple>

#include "games/board/engine/state.hpp"

namespace standoff::board {

/// Chooses one seat's investments over one game.
class Investor {
 public:
  /// The best use of at most `budget`: redeeming a set, then the building with the most added rent
  /// for its cost, and, once no set waits for money, redeeming other lots.
  std::optional<Work> choose(const State& state, std::size_t seat, Money budget) {
    const Outlook outlook{state.estate(seat).revision, state.houses() > 0, state.hotels() > 0};
    if (budget <= 0 || (outlook == outlook_ && budget < saves_up_to_)) return std::nullopt;
    outlook_ = outlook;
    return survey(state, seat, budget);
  }

 private:
  /// Most turns change none of this, and then no budget below `saves_up_to_` buys anything.
  using Outlook = std::tuple<std::uint64_t, bool, bool>;

  std::optional<Work> survey(const State& state, std::size_t seat, Money budget);

  Outlook outlook_;
  Money saves_up_to_ = 0;
};

/// The sale or mortgage that loses the least rent for the cash it raises; sets go last. The seat
/// must have something left.
Work least_sacrifice(const State& state, std::size_t seat);

}  // namespace standoff::board
