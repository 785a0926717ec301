// The proof for games without a turn limit. It shares no code with the search for certificates.
//
// Take a player's view, and let L give a number for each state. Suppose that in every state s the
// player's strategy gets, against every reply, an expected reward plus discounted L of the next
// state of at least L(s). Then rewards so far plus L never fall in expectation. Without a discount,
// ask for strictly more wherever L(s) exceeds the payoff of playing for ever: each visit there
// gains a fixed amount, so play cannot stay among those states unless the rewards grow without
// bound. The strategy then secures L.
// (Everett, "Recursive games", 1957.)
#pragma once

#include <span>

#include "solvers/stochastic/game.hpp"
#include "solvers/stochastic/profile.hpp"
#include "solvers/stochastic/valuation.hpp"

namespace standoff::stochastic {

/// Whether the strategies of `player` are proven to secure `floors`, which are that player's
/// payoffs, in every state. An infinite floor claims nothing. The test is exact: where floating
/// point cannot decide, rationals do.
bool certifies(const Game& game, const Profile& profile, std::span<const Precise> floors,
               Player player, const Monitor& monitor = {});

}  // namespace standoff::stochastic
