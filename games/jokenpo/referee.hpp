#pragma once

#include <functional>

#include "games/jokenpo/bot.hpp"

namespace standoff::jokenpo {

/// By seat.
using Choices = std::array<Choice, 2>;

/// Sees each round after both have chosen, and before either learns from it.
using Spectator = std::function<void(int round, const Choices&)>;

/// Plays one game between two Bots. A forfeit ends it, and counts as losing every round.
arena::GameResult referee(const Rules& rules, std::span<const arena::Seat> seats,
                          const statistics::StreamName& stream, const Spectator& spectator = {});

}  // namespace standoff::jokenpo
