// What a profile thinks a trade is worth, and which offers it makes.
#pragma once

#include "games/board/bots/profile.hpp"
#include "games/board/engine/bot.hpp"

namespace standoff::board {

/// Whether the trade raises the owner's own estimate of its worth.
bool would_accept(const Profile& profile, const State& state, const Offer& offer);

/// A vindictive bot has no dealings with its richest rival.
bool shuns(const Profile& profile, const State& state, std::size_t seat, std::size_t rival);

/// For each lot that would finish one of the seat's groups of streets, the swap that suits it best
/// among those that the owner would accept: a spare lot, and the least cash, which stays below the
/// seat's own gain. The best come first. It holds until the state's version changes.
void find_offers(const State& state, std::size_t seat, std::span<Bot* const> bots,
                 std::vector<Offer>& offers);

}  // namespace standoff::board
