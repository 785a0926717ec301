// The whole future of a game without a turn limit, between two agents that look only at the state.
#pragma once

#include <cmath>
#include <cstdint>
#include <map>
#include <optional>

#include "games/arena/game.hpp"
#include "games/tabular/tabular_game.hpp"

namespace standoff::tabular {

/// For the first player.
struct Outlook {
  /// The expected sums of the payments above 0 and of those below, discounted. Neither is negative.
  double gains = 0;
  double losses = 0;
  /// The most by which rounding may have moved the mean.
  double rounding = 0;
  /// The chances that all payments sum to more than 0, to 0 and to less. They are known if no play
  /// can have payments of both signs.
  std::optional<arena::ExactChances> chances{};

  /// It is not if the players may go on paying for ever.
  [[nodiscard]] bool is_finite() const { return std::isfinite(gains + losses); }
  [[nodiscard]] double mean() const { return gains - losses; }
};

/// From a state that is drawn by the weights in `start`. Empty unless the game and the agents are
/// of that kind, play stays within the model, and about `most_steps` steps of work are enough.
std::optional<Outlook> outlook_of(const stochastic::Game& game, const Policy& first,
                                  const Policy& second, const std::map<StateId, double>& start,
                                  std::uint64_t most_steps);

}  // namespace standoff::tabular
