// The proof for games with a turn limit: best responses by backward induction, with every rounding
// error allowed for.
//
// It trusts nothing about where the strategies came from, and shares no arithmetic with the solvers
// that propose them. A strategy counts as its positive weights, scaled exactly to sum to 1.
#pragma once

#include <span>

#include "solvers/stochastic/layout.hpp"
#include "solvers/stochastic/proof_step.hpp"

namespace standoff::stochastic {

class Proof {
 public:
  /// A player's mixed strategy in each state of a block: one `Lanes` for each action.
  struct Commitment {
    Player player;
    const Lanes* weights;
  };

  /// Starts after the last turn.
  Proof(const Layout& layout, InstructionSet set);

  /// Moves one turn back: the bounds recorded so far become those of the following turn.
  void begin_turn();

  /// Bounds the first player's payoff from below when `for_lower` is followed and the other player
  /// responds best, and from above likewise. With each player's own strategy that brackets the
  /// value; with one strategy twice, the result of a best response to it. Returns the widest gap.
  /// Threads may record different blocks at once, each with its own `scratch`.
  double record(const Block& block, LaneSet lanes, Commitment for_lower, Commitment for_upper,
                BlockPayoffs& scratch);

  [[nodiscard]] Bounds bounds(StateId state) const {
    return {now_.lower[layout_.slot_of(state)], now_.upper[layout_.slot_of(state)]};
  }

  /// No transition of this turn is worth more than this, either way.
  [[nodiscard]] double magnitude() const { return magnitude_; }

 private:
  struct Ends {
    SlotValues lower;
    SlotValues upper;
  };

  [[nodiscard]] Bounds bound_lottery(std::span<const Outcome> outcomes) const;

  const Layout& layout_;
  const Game& game_;
  ProofStep step_;
  Ends next_;
  Ends now_;
  double magnitude_ = 0;
};

}  // namespace standoff::stochastic
