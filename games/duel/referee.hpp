#pragma once

#include <span>

#include "games/duel/bot.hpp"

namespace standoff::duel {

/// Stands in a history for a turn on which the player forfeited.
inline constexpr char kForfeitSymbol = '?';

/// Plays one duel between two agents that are Bots. `histories` may be null.
arena::GameResult referee(const Rules& rules, std::span<const arena::Seat> seats,
                          const statistics::StreamName& stream, arena::Histories* histories);

}  // namespace standoff::duel
