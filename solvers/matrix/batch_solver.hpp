// Solves a stream of batches of games, each game warm-started from a guessed support.
#pragma once

#include <array>
#include <functional>
#include <span>

#include "solvers/matrix/kernel.hpp"
#include "solvers/matrix/ladder.hpp"

namespace standoff::matrix {

/// As ProgressScores, for the game in a lane.
using LaneProgressScores = std::function<void(std::size_t lane, Player, std::span<double>)>;

using Supports = std::array<Support, kLanes>;

/// The two lowest rungs of the ladder, in vector code; the games that they leave go to `Ladder`.
/// It allocates only while it meets larger games than before, or climbs above the simplex rungs.
class BatchSolver {
 public:
  BatchSolver(Method method, InstructionSet set, const Monitor& monitor = {})
      : kernel_(method == Method::Fast ? kernel_for(set) : nullptr), ladder_(method, monitor) {}

  /// `supports` holds a guess for each of `lanes`, possibly empty, and receives those found.
  void solve(const Batch& batch, LaneSet lanes, Supports& supports, const Accuracy& accuracy,
             const LaneProgressScores& progress);

  /// Solves a game that is not in a batch. The result lives until the next call.
  const Equilibrium& solve_one(const Matrix& game, const Accuracy& accuracy,
                               const ProgressScores& progress);

  /// Forgets the supports of earlier batches, so that later answers do not depend on them.
  void forget_neighbours() { neighbours_ = {}; }

  [[nodiscard]] const RungCounts& rungs() const { return rungs_; }

 private:
  void remember(Support support);
  Support climb_ladder(const Batch& batch, std::size_t lane, const Accuracy& accuracy,
                       const LaneProgressScores& progress);

  Kernel kernel_;
  /// The supports that last succeeded, latest first.
  std::array<Support, 4> neighbours_{};
  Ladder ladder_;
  Matrix game_;
  RungCounts rungs_;
};

}  // namespace standoff::matrix
