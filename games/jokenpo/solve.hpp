// Perfect play. No round affects another, so the game is its one matrix, repeated.
#pragma once

#include "games/jokenpo/rules.hpp"

namespace standoff::jokenpo {

/// Exact. The game is symmetric, so this holds for both seats.
struct Solution {
  Rules rules;
  /// From 1. The value counts this round and those after it.
  int round = 1;
  double value_per_round = 0;
  Mix strategy{};
  Mix opponent_strategy{};

  [[nodiscard]] double value_from(int first_round) const {
    return value_per_round * (rules.rounds - first_round + 1);
  }
};

/// `state` is empty, or such as "round=7". Throws an InputError if it cannot occur.
Solution solve(const Rules& rules, std::string_view state = {});

}  // namespace standoff::jokenpo
