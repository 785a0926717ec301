// What `solve` finds out about a matrix game.
#pragma once

#include "games/matrix/matrix_game.hpp"
#include "solvers/bimatrix/game.hpp"

namespace standoff::matrix_game {

/// A number that is known exactly, or by proven bounds.
struct Bracket {
  mpq_class lower;
  mpq_class upper;

  [[nodiscard]] bool is_exact() const { return lower == upper; }
  [[nodiscard]] Bounds bounds() const { return bimatrix::enclose(lower, upper); }
  [[nodiscard]] double estimate() const {
    return is_exact() ? bimatrix::nearest(lower) : bimatrix::simplest_within(bounds());
  }
};

struct SolveRequest {
  Player seat = Player::First;
  /// Every extreme equilibrium, instead of one.
  bool all = false;
  /// The optimal strategies of most entropy, in a constant-sum game.
  bool most_entropy = false;
  bimatrix::Settings settings{};
};

struct Equilibrium {
  Profile strategies;
  Both<Bracket> payoffs;
};

struct Solution {
  SolveRequest request;
  /// At least one.
  std::vector<Equilibrium> equilibria{};
  /// What each action pays against the opponent's strategy in the first equilibrium.
  Both<std::vector<mpq_class>> action_payoffs{};
  double tolerance = 0;

  /// For the request's seat, in the first equilibrium; in a constant-sum game, the value.
  [[nodiscard]] const Bracket& payoff() const { return equilibria.front().payoffs[request.seat]; }
  [[nodiscard]] bool is_exact() const { return payoff().is_exact(); }
  [[nodiscard]] bool reached_tolerance() const {
    return is_exact() || payoff().bounds().width() <= tolerance;
  }
};

/// Throws an InputError if the answer would be beyond a limit.
Solution solve(const MatrixGame& game, const SolveRequest& request);

}  // namespace standoff::matrix_game
