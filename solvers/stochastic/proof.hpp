// The proof for games with a turn limit: best responses by backward induction, with every rounding
// error allowed for.
//
// It trusts nothing about where the strategies came from, and shares no code with the solvers that
// propose them. A strategy counts as its positive weights, scaled exactly to sum to 1.
#pragma once

#include <span>

#include "solvers/stochastic/game.hpp"
#include "solvers/stochastic/transition_map.hpp"

namespace standoff::stochastic {

class Proof {
 public:
  /// Starts after the last turn.
  explicit Proof(const Game& game);

  /// Moves one turn back: the bounds recorded so far become those of the following turn.
  void begin_turn();

  /// Records what `row` secures and what `column` concedes, each against a best response. If this
  /// was done on all later turns, the state's value lies between the two.
  Bounds record_pair(StateId state, std::span<const double> row, std::span<const double> column);

  /// Records the first player's payoff when `player` follows `strategy` and the other player
  /// responds best.
  void record_response(StateId state, Player player, std::span<const double> strategy);

  /// In a symmetric game, gives the mirror of a recorded state its bounds.
  void record_mirror_of(StateId state) {
    now_[game_.mirror(state)] = now_[state].seen_by(Player::Second);
  }

  [[nodiscard]] Bounds bounds(StateId state) const { return now_[state]; }

  /// No transition of this turn is worth more than this, either way.
  [[nodiscard]] double magnitude() const { return magnitude_; }

 private:
  template <Player Seat, double Bounds::*End>
  [[nodiscard]] double against_best_reply(const Stage& stage,
                                          std::span<const double> strategy) const;
  [[nodiscard]] Bounds bound_lottery(std::span<const Outcome> outcomes) const;

  const Game& game_;
  TransitionMap<Bounds> next_;
  TransitionMap<Bounds> now_;
  double magnitude_ = 0;
};

}  // namespace standoff::stochastic
