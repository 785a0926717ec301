// What a player can secure: the value of the zero-sum game with that player's payoffs.
#pragma once

#include <optional>

#include "solvers/bimatrix/game.hpp"

namespace standoff::bimatrix {

struct Minimax {
  /// The player's strategy first, then the enemy's.
  Profile strategies;
  /// What the first secures and the second concedes, exactly. Equal at an exact equilibrium.
  mpq_class lower;
  mpq_class upper;
  /// What each action earns against the other side's strategy, if the payoffs sum to 0.
  Both<std::vector<mpq_class>> action_payoffs{};

  [[nodiscard]] bool is_exact() const { return lower == upper; }
};

/// Games up to this many payoffs are always solved exactly, and their ties broken as the ladder
/// breaks them.
inline constexpr std::size_t kSmallGame = 1024;
/// Exact pivoting, the last resort, takes on so many payoffs.
inline constexpr std::size_t kMostPivotedExactly = 10'000;

/// 1e-9, or that share of a range of payoffs below 1; but no less than doubles can resolve.
double usual_tolerance(const Payoffs& payoffs);

/// The gap may exceed the tolerance. If the settings insist on exactness, throws TooLarge instead.
Minimax solve_minimax(const Payoffs& payoffs, const Settings& settings);

/// Judges any two strategies.
Minimax judge(const Payoffs& payoffs, Profile strategies);

// Winning as much as possible against a known opponent, while still securing something.

/// Of the strategies that secure `floor`, the one that gains most, to within the usual tolerance;
/// `gains` says what each action gains. `safest` must be a minimax strategy, and is the answer if
/// it does not secure that much.
Strategy best_safe_response(const Payoffs& payoffs, std::span<const mpq_class> gains,
                            const Strategy& safest, const mpq_class& floor,
                            const Settings& settings);

// From an equilibrium in doubles to the exact one beside it.

/// Solves the equations that make each player indifferent among their best actions. Empty unless
/// the result is an equilibrium, which is checked exactly.
std::optional<Profile> snap_to_equilibrium(const Game& game, const Profile& approximate,
                                           const Monitor& monitor);

}  // namespace standoff::bimatrix
