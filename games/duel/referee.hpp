#pragma once

#include <span>

#include "games/duel/bot.hpp"

namespace standoff::duel {

/// Stands in a history for a turn on which the player forfeited.
inline constexpr char kForfeitSymbol = '?';

/// Each seat's moves, in the contest's notation.
using Histories = std::array<std::string, 2>;

/// Plays one duel between two agents that are Bots. `histories` may be null.
arena::GameResult referee(const Rules& rules, std::span<const arena::Seat> seats,
                          const statistics::StreamName& stream, Histories* histories);

}  // namespace standoff::duel
