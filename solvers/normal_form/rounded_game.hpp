// A game in doubles, for the methods that propose equilibria.
#pragma once

#include <algorithm>
#include <cmath>

#include "solvers/matrix/matrix.hpp"
#include "solvers/normal_form/game.hpp"

namespace standoff::normal_form {

/// All players' probabilities, end to end.
using Point = std::vector<double>;

/// Each player's payoffs are mapped into [0, 1] in a way that changes no best reply.
class RoundedGame {
 public:
  explicit RoundedGame(const Game& game);

  [[nodiscard]] std::size_t players() const { return starts_.size() - 1; }
  [[nodiscard]] std::size_t size() const { return starts_.back(); }
  /// Where a player's probabilities begin; they end where the next one's do.
  [[nodiscard]] std::size_t start(std::size_t player) const { return starts_[player]; }
  [[nodiscard]] std::size_t owner(std::size_t action) const { return owners_[action]; }
  /// The most that one unit here is of any player's own payoff.
  [[nodiscard]] double unit() const { return unit_; }

  struct Slopes {
    /// What each action pays.
    std::vector<double> payoffs;
    /// How that changes with each probability.
    matrix::Matrix derivatives;
  };
  void evaluate(const Point& point, Slopes& slopes) const;

  /// Drops negative weights, and scales each player's to sum to 1. False if some player has none.
  bool normalise(Point& point) const;

 private:
  std::vector<std::size_t> starts_{0};
  std::vector<std::size_t> owners_;
  /// By outcome, and within it by player.
  std::vector<double> payoffs_;
  double unit_ = 0;
};

/// Solves a square system by Gaussian elimination; the last column holds the right side, and then
/// the solution. Returns the sign of the determinant, which is 0 if there is no solution.
template <class Number>
int solve_in_place(matrix::BasicMatrix<Number>& system) {
  const std::size_t size = system.rows();
  int sign = 1;
  for (std::size_t step = 0; step < size; ++step) {
    std::size_t best = step;
    for (std::size_t row = step + 1; row < size; ++row) {
      if (std::abs(system(row, step)) > std::abs(system(best, step))) best = row;
    }
    if (!std::isnormal(system(best, step))) return 0;
    if (best != step) std::swap_ranges(&system(step, 0), &system(step, size) + 1, &system(best, 0));
    if ((best != step) != (system(step, step) < 0)) sign = -sign;
    for (std::size_t row = step + 1; row < size; ++row) {
      const Number factor = system(row, step) / system(step, step);
      for (std::size_t column = step; factor != 0 && column <= size; ++column)
        system(row, column) -= factor * system(step, column);
    }
  }
  for (std::size_t row = size; row-- > 0;) {
    for (std::size_t column = row + 1; column < size; ++column)
      system(row, size) -= system(row, column) * system(column, size);
    system(row, size) /= system(row, row);
  }
  return sign;
}

struct Candidate {
  Point point{};
  /// In the rounded game's units.
  double regret = kInfinity;
};

/// Newton's method on the conditions of an equilibrium. It returns the best point that it meets.
Candidate polish(const RoundedGame& game, Point point);

/// Follows a path from `prior`, whose probabilities are all above 0, until polishing gives a regret
/// of at most `aim`. If it loses the path, it returns the best point so far.
Candidate trace(const RoundedGame& game, const Point& prior, double aim, const Monitor& monitor);

}  // namespace standoff::normal_form
