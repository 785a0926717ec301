// What a profile thinks a trade is worth, and which offers it makes.
#pragma once

#include "games/board/bots/plan.hpp"
#include "games/board/bots/profile.hpp"
#include "games/board/engine/bot.hpp"

namespace standoff::board {

/// Whether the trade raises the owner's own estimate of its worth.
bool would_accept(const Profile& profile, const State& state, const Offer& offer);

/// Among the swaps for a lot that would finish one of the seat's groups of streets, and that the
/// owner would accept, the one that gains the seat most: a spare lot, and the least cash. The cash
/// stays below that lot's worth to the seat, and leaves it enough of `budget` to start building.
Plan<Offer> best_offer(const State& state, std::size_t seat, Money budget,
                       std::span<Bot* const> bots);

}  // namespace standoff::board
