// Optimal strategies of a game in extensive form. Fast methods propose them, and proof.hpp judges
// them.
#pragma once

#include <functional>
#include <optional>

#include "solvers/extensive/tree.hpp"

namespace standoff::extensive {

/// As a share of the largest payoff.
inline constexpr double kUsualTolerance = 1e-6;

struct Settings {
  /// The gap to reach. By default it is the usual one.
  std::optional<double> tolerance{};
  Threads threads{};
  Monitor monitor{};
  /// Hears the gap so far.
  std::function<void(double)> on_gap{};
  /// Whether a Cancelled from the monitor ends the work with the answer so far, or is passed on.
  bool keeps_partial_answer = false;
  /// Whether even a large game goes to the linear programme first.
  bool starts_with_program = false;
  /// Whether it first spends a few seconds' work on a gap so small that the value is as good as
  /// exact.
  bool tries_for_exact = false;
};

struct Solution {
  Profile strategies;
  /// Proven bounds on the first player's value: what each of the strategies secures.
  Bounds value;
  double tolerance = 0;
  std::int64_t iterations = 0;
  bool was_cancelled = false;

  [[nodiscard]] bool reached_tolerance() const { return value.width() <= tolerance; }
};

Solution solve(const Tree& tree, const Settings& settings = {});

struct ExactSolution {
  std::array<BasicStrategy<mpq_class>, 2> strategies;
  mpq_class value;
};

/// It is checked by exact best responses.
ExactSolution solve_exactly(const Tree& tree, const ExactNumbers& numbers,
                            const Monitor& monitor = {});

/// The strategy that gets most against `opponent` among those that secure `floor` for the player.
/// `safe` must secure that much. In a small game it is the true best, and in a large one near it.
Strategy best_safe_response(const Tree& tree, Player player, const Strategy& opponent,
                            const Strategy& safe, double floor, const Settings& settings);

}  // namespace standoff::extensive
