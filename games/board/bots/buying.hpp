// Which lots a profile buys, and how far it bids.
#pragma once

#include "games/board/bots/profile.hpp"
#include "games/board/engine/state.hpp"

namespace standoff::board {

/// The cash that it keeps when building and trading.
Money reserve_of(const Profile& profile, const Board& board);

/// Whether a specialist cares for the group: one of the two groups of streets of which it holds
/// the largest share, or any such group while it has not started on two.
bool is_in_focus(const State& state, std::size_t seat, std::size_t group);

bool wants_to_buy(const Profile& profile, const State& state, std::size_t seat, std::size_t lot);

/// Within its cash: the formula's cap to finish a group, else the list price. A risk-taker goes to
/// the cap for every lot.
Money bid_limit(const Profile& profile, const State& state, std::size_t seat, std::size_t lot);

}  // namespace standoff::board
