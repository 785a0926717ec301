// Risks only what it can afford. The bank starts each game at the budget and changes by each
// round's expected payoff, given the opponent's actual move. No round risks more than the bank, so
// the bank stays at or above 0 and the opponent's expected payoffs sum to at most the budget.
#pragma once

#include "games/jokenpo/rules.hpp"

namespace standoff::jokenpo {

/// Moves `wanted` towards uniform play, which risks nothing, just far enough.
constexpr Mix guarded(const Mix& wanted, double bank) {
  if (bank >= 1) return wanted;  // No round can lose more.
  const double risk = gain_of(best_reply(wanted), wanted);
  if (risk <= bank) return wanted;
  const double share = bank / risk;
  const double rest = (1 - share) / 3;
  return {rest + share * wanted[0], rest + share * wanted[1], rest + share * wanted[2]};
}

constexpr double bank_after(double bank, const Mix& played, Move opponent) {
  return std::max(0.0, bank - gain_of(opponent, played));  // Only rounding could go below.
}

}  // namespace standoff::jokenpo
