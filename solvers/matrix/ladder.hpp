// Solves one zero-sum matrix game of any size, without a warm start.
#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "solvers/matrix/matrix.hpp"
#include "solvers/matrix/stage.hpp"

namespace standoff::matrix {

struct Equilibrium {
  std::vector<double> row;
  std::vector<double> column;
  /// What the two strategies guarantee, up to rounding.
  Bounds guarantees;
  Rung rung = Rung::Simplex;
};

/// Writes, for each action of a player, how much progress it makes, from 0 to 1. Asked only when
/// that player has several optimal strategies.
using ProgressScores = std::function<void(Player, std::span<double>)>;

/// Tries simplex, extended precision, GLPK and exact rationals until the duality gap is small
/// enough. No weakly dominated action gets probability; among the optimal strategies that remain,
/// each player's has the most progress, then the best payoff against uniform play.
///
/// A large game goes to the dense solver instead. Its answer may miss the gap, and of the ties it
/// settles only those that single actions decide.
///
/// It keeps its memory between calls, so use one for each thread.
class Ladder {
 public:
  explicit Ladder(Method method = Method::Fast, const Monitor& monitor = {});
  Ladder(Ladder&&) noexcept;
  Ladder& operator=(Ladder&&) noexcept;
  ~Ladder();

  /// The result lives until the next call. Throws std::invalid_argument if the game is empty or a
  /// payoff is not finite.
  const Equilibrium& solve(const Matrix& game, Accuracy accuracy,
                           const ProgressScores& progress = {});

 private:
  class Climb;
  std::unique_ptr<Climb> climb_;
};

}  // namespace standoff::matrix
