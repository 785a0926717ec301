// Plays one game on a model, and retraces one that was played.
#pragma once

#include <array>
#include <vector>

#include "games/arena/game.hpp"
#include "solvers/stochastic/game.hpp"

namespace standoff::lua {

/// The agents are Bots. One that forfeits gets its end of `range`. The histories are the two seats'
/// and then chance's, each a list of indices with spaces between.
arena::GameResult referee(const stochastic::Game& game, Bounds range,
                          std::span<const arena::Seat> seats, const statistics::StreamName& stream,
                          arena::Histories* histories, const Monitor& monitor);

struct PlayedTurn {
  stochastic::StateId state = 0;
  std::array<std::size_t, 2> actions{};
  /// The first seat's, before any discount.
  double reward = 0;
  bool ends_game = false;
};

std::vector<PlayedTurn> retrace(const stochastic::Game& game, const arena::Histories& histories);

}  // namespace standoff::lua
