// How much progress an action makes, for choosing between equally good strategies.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "solvers/stochastic/game.hpp"

namespace standoff::stochastic {

/// An outcome that rewards the player scores 1. Any other end of the game scores 0, so giving up is
/// never progress. A next state scores 1 / (1 + n), where n is the fewest turns from there to a
/// reward for the player. An action's score is its mean over the opponent's actions.
class Progress {
 public:
  explicit Progress(const Game& game);

  void score_actions(StateId state, Player player, std::span<double> scores) const;

 private:
  const Game& game_;
  std::array<std::vector<std::uint32_t>, 2> turns_to_reward_;
};

}  // namespace standoff::stochastic
