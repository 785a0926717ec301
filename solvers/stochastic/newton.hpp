// Proposes strategies for states that lie on cycles. It proves nothing.
//
// Newton's method on Shapley's equation solves every stage game, and then gives each state the
// value that those strategies get against each other (Pollatschek and Avi-Itzhak, 1969). It is
// quick but can overshoot, so its steps are damped while the error is large. If even that fails,
// the second player goes on to a whole best response before the first one moves again, which
// converges in any discounted game (Hoffman and Karp, 1966).
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "solvers/markov/sparse_chain.hpp"
#include "solvers/stochastic/stage_solver.hpp"

namespace standoff::stochastic {

class Newton {
 public:
  struct Target {
    /// An extra chance on each turn that the game ends as if it had gone on for ever. It does what
    /// a discount does: a player who is ahead has to make progress.
    double hazard = 0;
    /// The error that may remain in each state's equation.
    double gap = 0;
    std::uint64_t most_steps = 0;
    /// Whether the values are near enough to the solution for undamped steps.
    bool is_near = false;
  };

  Newton(const Game& game, const Monitor& monitor, StageSolver& stages)
      : game_(game), monitor_(monitor), stages_(stages), places_(game.state_count(), kEnd) {}

  /// Improves the first player's `values` of `states`, and the strategies that `stages` has for
  /// them. All other values stay as they are.
  void solve(std::span<const StateId> states, Valuation& values, const Target& target);

  /// How many linear systems it has solved.
  [[nodiscard]] std::uint64_t steps() const { return steps_; }

 private:
  [[nodiscard]] double residual(StateId state) const;
  double revise(Revision revision);
  double fill_row(StateId state);
  void evaluate(double damping);
  void sweep();

  const Game& game_;
  const Monitor& monitor_;
  StageSolver& stages_;
  markov::SparseChain chain_;
  std::uint64_t steps_ = 0;

  // These belong to the call at hand.
  std::span<const StateId> states_;
  /// The same states, by their numbers, which keeps neighbours together.
  std::vector<StateId> in_order_;
  /// Each state's place in that order, or kEnd.
  std::vector<StateId> places_;
  Valuation* values_ = nullptr;
  Target target_;
};

}  // namespace standoff::stochastic
