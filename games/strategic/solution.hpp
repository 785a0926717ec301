// What `solve` finds out about a game of any number of players in strategic form.
#pragma once

#include "games/common/context.hpp"
#include "games/matrix/matrix_game.hpp"
#include "solvers/normal_form/equilibria.hpp"

namespace standoff::strategic {

enum class Goal : std::uint8_t { One, Pure, All, Correlated, Coarse };

struct SolveRequest {
  Goal goal = Goal::One;
  std::optional<double> tolerance{};
  /// Insist on an answer without regret, and write its numbers as fractions.
  bool exact = false;
  Context context{};
};

/// The searches of Goal::All stop when they have found so many.
inline constexpr std::size_t kMostMixed = 200;

struct Solution {
  SolveRequest request;
  double tolerance = 0;
  /// The pure ones come first. It is empty for a correlated goal.
  std::vector<normal_form::Equilibrium> equilibria{};
  std::size_t pure_count = 0;
  /// For Goal::All, how many searches looked for mixed ones.
  std::uint64_t searches = 0;
  std::optional<normal_form::CorrelatedEquilibrium> correlated{};

  /// The largest of any answer.
  [[nodiscard]] mpq_class regret() const;
  [[nodiscard]] bool reached_tolerance() const { return regret() <= tolerance; }
};

/// Throws an InputError if the answer would be beyond a limit.
Solution solve(const matrix_game::StrategicGame& game, const SolveRequest& request);

}  // namespace standoff::strategic
