// A mixed strategy for both players in every state.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "solvers/stochastic/game.hpp"

namespace standoff::stochastic {

/// Where mirrors are used, the second player's strategy in a state is stored once, as the first
/// player's in its mirror. The game must outlive the profile.
class Profile {
 public:
  /// All probabilities start at zero.
  explicit Profile(const Game& game, Mirrors mirrors = Mirrors::Use)
      : game_(&game), starts_(game.state_count()) {
    const bool shares = mirrors == Mirrors::Use && game.is_symmetric();
    std::size_t size = 0;
    for (StateId state = 0; state < game.state_count(); ++state) {
      if (shares && game.mirror(state) < state) {
        starts_[state] = {starts_[game.mirror(state)][1], starts_[game.mirror(state)][0]};
        continue;
      }
      const Stage stage = game.stage(state);
      const bool is_own_mirror = shares && game.mirror(state) == state;
      starts_[state] = {size, is_own_mirror ? size : size + stage.rows};
      size = starts_[state][1] + stage.columns;
    }
    probabilities_.resize(size);
  }

  [[nodiscard]] std::span<double> strategy(StateId state, Player player) {
    return {&probabilities_[start_of(state, player)], game_->stage(state).actions(player)};
  }
  [[nodiscard]] std::span<const double> strategy(StateId state, Player player) const {
    return {&probabilities_[start_of(state, player)], game_->stage(state).actions(player)};
  }

 private:
  [[nodiscard]] std::size_t start_of(StateId state, Player player) const {
    return starts_[state][seat_of(player)];
  }

  const Game* game_;
  std::vector<std::array<std::size_t, 2>> starts_;
  std::vector<double> probabilities_;
};

}  // namespace standoff::stochastic
