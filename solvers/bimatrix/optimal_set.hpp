// All optimal strategies of a constant-sum game: those complementary to any one equilibrium.
#pragma once

#include "solvers/bimatrix/face.hpp"
#include "solvers/bimatrix/game.hpp"

namespace standoff::bimatrix {

// Each takes an exact equilibrium of the game.

/// True only if the player has no other optimal strategy; it may be false even then.
bool is_only_optimum(const Game& game, const Profile& equilibrium, Player player,
                     const Monitor& monitor);

Face optimal_face(const Game& game, const Profile& equilibrium, Player player,
                  const Monitor& monitor);

/// A game in which a player has several optimal strategies may have so many payoffs. The next two
/// functions throw TooLarge beyond that.
inline constexpr std::size_t kMostPayoffsWithTies = 40'000;

/// The part that an action has in its player's optimal strategies.
struct Role {
  mpq_class least_share;
  mpq_class most_share;
  /// What all its payoffs would have to gain for some optimal strategy to use it.
  mpq_class shortfall;
};

Both<std::vector<Role>> find_roles(const Game& game, const Profile& equilibrium,
                                   const Monitor& monitor);

/// It is exactly optimal if it is the only optimum or has simple fractions. Otherwise its
/// probabilities are good to about nine digits.
Strategy most_entropy_strategy(const Game& game, const Profile& equilibrium, Player player,
                               const Monitor& monitor);

/// A mix of the other actions that is never worse than this one and is sometimes better. It is a
/// single action if one will do, and then the one that `preference` rates highest.
std::optional<Strategy> find_dominator(const Payoffs& payoffs, const matrix::Matrix& normalised,
                                       std::size_t action, std::span<const double> preference,
                                       const Monitor& monitor);

}  // namespace standoff::bimatrix
