// What a fixed strategy gets against the opponent's best response.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "solvers/stochastic/game.hpp"
#include "solvers/stochastic/settings.hpp"

namespace standoff::stochastic {

/// One player's weights for its actions on a turn and in a state. It is called from several
/// threads at once. Without a turn limit the turn is always 0.
using Policy = std::function<std::span<const double>(int turn, StateId)>;

/// Proven bounds on the payoff of `player` from the start. With a turn limit they differ by
/// rounding only; without one, they are as close as `settings` allow.
Bounds payoff_against_best_response(const Game& game, Player player, const Policy& policy,
                                    const Settings& settings);

struct StationaryResponse {
  /// Proven for the payoff of `player`. The replies hold it to at most the upper end.
  Bounds payoff;
  /// By state, the opponent's probability of each action.
  std::vector<std::vector<double>> replies;
};

/// The same for a game without a turn limit, with the response that proves the bound.
StationaryResponse stationary_response(const Game& game, Player player, const Policy& policy,
                                       const Settings& settings);

}  // namespace standoff::stochastic
