// Risks only what it can afford. The bank starts each game at the budget and changes by each
// round's expected payoff, given the opponent's actual move. No round risks more than the bank, so
// the bank stays at or above 0 and the opponent's expected payoffs sum to at most the budget.
//
// The win budget is the same argument with another bank, which is charged what each move can expect
// to add to the opponent's chance of winning the game against uniform play.
#pragma once

#include "games/jokenpo/win_chances.hpp"

namespace standoff::jokenpo {

/// Moves `wanted` towards uniform play, which risks nothing, just far enough.
constexpr Mix within_bank(const Mix& wanted, double risk, double bank) {
  if (risk <= bank) return wanted;
  const double share = bank / risk;
  const double rest = (1 - share) / 3;
  return {rest + share * wanted[0], rest + share * wanted[1], rest + share * wanted[2]};
}

constexpr Mix guarded(const Mix& wanted, double bank) {
  // No round can lose more than 1.
  return bank >= 1 ? wanted : within_bank(wanted, gain_of(best_reply(wanted), wanted), bank);
}

constexpr double bank_after(double bank, const Mix& played, Move opponent) {
  return std::max(0.0, bank - gain_of(opponent, played));  // Only rounding could go below.
}

}  // namespace standoff::jokenpo
