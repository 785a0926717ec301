// Solves a stream of batches of small games, each warm-started from a guessed support.
#pragma once

#include <array>
#include <functional>
#include <span>

#include "solvers/matrix/kernel.hpp"
#include "solvers/matrix/ladder.hpp"

namespace standoff::matrix {

/// As ProgressScores, for the game in a lane.
using LaneProgressScores = std::function<void(std::size_t lane, Player, std::span<double>)>;

/// The two lowest rungs of the ladder, in vector code; the games that they leave go to `Ladder`.
class BatchSolver {
 public:
  explicit BatchSolver(const Kernel& kernel) : kernel_(kernel) {}

  /// Solves the first `supports.size()` lanes. `supports` holds a guess for each, possibly empty,
  /// and receives the supports found.
  void solve(Batch& batch, std::span<Support> supports, const Accuracy& accuracy,
             const LaneProgressScores& progress, RungCounts& counts);

  /// Forgets the supports of earlier batches, so that later answers do not depend on them.
  void forget_neighbours() { neighbours_ = {}; }

 private:
  void remember(Support support);
  Support climb_ladder(Batch& batch, std::size_t lane, const Accuracy& accuracy,
                       const LaneProgressScores& progress, RungCounts& counts);

  Kernel kernel_;
  /// The supports that last succeeded, latest first.
  std::array<Support, 4> neighbours_{};
  Ladder ladder_;
  Matrix game_;
};

}  // namespace standoff::matrix
