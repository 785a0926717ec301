// Turns states into matrix games, has them solved, and stores the answers. Proves nothing.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "solvers/matrix/batch_solver.hpp"
#include "solvers/stochastic/profile.hpp"
#include "solvers/stochastic/progress.hpp"
#include "solvers/stochastic/transition_map.hpp"

namespace standoff::stochastic {

/// What the workers of one turn share. Each writes only to the states that it is given and, in a
/// symmetric game, to their mirrors.
struct TurnWork {
  /// Starts after the last turn.
  explicit TurnWork(const Game& game);

  /// Moves one turn back: `values` become the `payoffs`.
  void begin_turn();
  void fill_payoffs(StateId state, matrix::Matrix& matrix) const;

  const Game& game;
  Progress progress;
  /// What each transition is worth on this turn.
  TransitionMap<double> payoffs;
  TransitionMap<double> values;
  Profile profile;
  /// Each state's support on the last turn that solved it.
  std::vector<matrix::Support> supports;
};

class StageWorker {
 public:
  StageWorker(TurnWork& work, matrix::Method method, const matrix::Kernel& kernel);

  /// With Method::Fast, a state of a symmetric game settles its mirror too. With Method::Glpk,
  /// every state must be given.
  void solve(std::span<const StateId> states, const matrix::Accuracy& accuracy);

  [[nodiscard]] const matrix::RungCounts& rungs() const { return rungs_; }

 private:
  void solve_alone(StateId state, const matrix::Accuracy& accuracy);
  void solve_batch(std::span<const StateId> states, const matrix::Accuracy& accuracy);
  /// Returns whether the caller is to store the second player's strategy as well.
  bool store_value(StateId state, double value);

  TurnWork& work_;
  matrix::Method method_;
  matrix::BatchSolver batch_solver_;
  std::unique_ptr<matrix::Batch> batch_ = std::make_unique<matrix::Batch>();
  matrix::Ladder ladder_;
  matrix::Matrix matrix_;
  matrix::RungCounts rungs_;
};

}  // namespace standoff::stochastic
