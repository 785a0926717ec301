#include "games/board/bidding/break_even.hpp"

#include <algorithm>

namespace standoff::board {

statistics::Estimate break_even(Money top,
                                const std::function<statistics::Estimate(Money)>& advantage) {
  constexpr Money kMostSteps = 400;
  const Money step = top / kMostSteps + 1;
  statistics::Estimate worth{0, {0, 0}};
  bool is_positive = true;
  bool is_surely_positive = true;
  for (Money price = 0;; price = std::min(price + step, top)) {
    const statistics::Estimate gain = advantage(price);
    is_positive = is_positive && gain.value >= 0;
    is_surely_positive = is_surely_positive && gain.interval.lower > 0;
    if (is_positive) worth.value = static_cast<double>(price);
    if (is_surely_positive) worth.interval.lower = static_cast<double>(price);
    if (gain.interval.upper >= 0) {
      worth.interval.upper = price == top ? kInfinity : static_cast<double>(price + step);
    }
    if (price == top) return worth;
  }
}

}  // namespace standoff::board
