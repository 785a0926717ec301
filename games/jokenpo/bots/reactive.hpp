// Baselines that answer what they have seen. Ties go to the first of rock, paper, scissors.
#pragma once

#include "games/jokenpo/bot.hpp"

namespace standoff::jokenpo {

/// Stays after a win; otherwise moves to what beats its own last move.
arena::Entrant enter_win_stay_lose_shift(Move first);

inline constexpr int kHighestOrder = 8;

/// Beats the move that most often followed the opponent's last `order` moves; so order 0 beats its
/// most frequent move.
arena::Entrant enter_markov(int order);

/// History matching with second-guessing, in the manner of Dan Egnor's Iocaine Powder.
arena::Entrant enter_iocaine();

}  // namespace standoff::jokenpo
