// The part that each action has in the optimal strategies of a game whose payoffs are rounded.
// bimatrix/optimal_set.hpp does the same exactly.
#pragma once

#include <array>
#include <vector>

#include "solvers/matrix/matrix.hpp"
#include "solvers/matrix/simplex.hpp"

namespace standoff::matrix {

struct Role {
  /// The least and the most that an optimal strategy uses it.
  Bounds share;
  /// What all its payoffs would have to gain for some optimal strategy to use it.
  double shortfall = 0;
};

/// It keeps its memory between calls, so use one for each thread.
class RoleFinder {
 public:
  explicit RoleFinder(Monitor monitor) : monitor_(std::move(monitor)) {}

  /// By seat. `strategies` are an equilibrium, and payoffs within `tie` of each other count as
  /// equal. The result lives until the next call.
  const std::array<std::vector<Role>, 2>& find(const Matrix& game,
                                               std::array<std::span<const double>, 2> strategies,
                                               double tie);

 private:
  struct Side {
    /// With this player's actions in its rows.
    Matrix game;
    /// What the given strategy secures.
    double value = 0;
    Simplex<double> optimum;
    bool is_solved = false;
    bool has_ties = false;
  };

  void merge_ties(const Matrix& game);
  void take(std::size_t seat, std::span<const double> strategy);
  void seek(std::size_t seat);
  void seek_shares(std::size_t seat);
  void seek_shortfalls(std::size_t seat);
  [[nodiscard]] double secured_by(std::size_t seat, std::span<const double> strategy);
  bool seek_by_simplex(std::size_t seat);
  bool seek_by_glpk(std::size_t seat);

  Monitor monitor_;
  double tie_ = 0;
  std::array<Side, 2> sides_;
  std::array<std::vector<Role>, 2> roles_;
  Simplex<double> walker_;
  std::vector<double> levels_;
  /// By action: what `seek` maximises, and the strategy that it finds.
  std::vector<double> score_;
  std::vector<double> vertex_;
  /// By reply: what the strategy that was last judged gets.
  std::vector<double> earned_;
};

}  // namespace standoff::matrix
