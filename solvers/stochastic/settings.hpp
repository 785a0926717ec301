// How a stochastic game is to be solved.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "solvers/matrix/stage.hpp"
#include "solvers/simd.hpp"
#include "solvers/stochastic/game.hpp"
#include "solvers/vocabulary.hpp"

namespace standoff::stochastic {

struct Settings {
  /// The gap between lower and upper bounds to aim for. Results state the gap achieved. If empty,
  /// it follows the size of the game's payoffs; see below.
  std::optional<double> tolerance{};
  matrix::Method method = matrix::Method::Fast;
  Threads threads{};
  /// Must be available. All give the same result.
  InstructionSet instruction_set = available_instruction_sets().front();
  Monitor monitor{};
};

// Default tolerances, which follow the size of a game's payoffs.

/// The default tolerance, as a share of the payoff magnitude.
inline constexpr double kUsualGapShare = 1e-9;

/// That multiple of the game's payoff magnitude. It is the double nearest to the decimal product,
/// so that it prints as 1e-15 and not as 1.0000000000000001e-15.
double in_payoffs(double share, const Game& game);

/// The gap that the solvers aim for: the one given, or else the default.
double gap_to_aim_for(const Game& game, const Settings& settings);

/// The most that rounding errors add to the gap on one turn, as a share of the values at stake.
double rounding_per_turn(const Game& game);

/// About the gap that rounding alone leaves in these bounds of a game without a turn limit.
double rounding_without_limit(const Game& game, std::span<const Bounds> bounds);

}  // namespace standoff::stochastic
