// Equilibria of a game in normal form, each with its exact regret.
#pragma once

#include "solvers/normal_form/game.hpp"

namespace standoff::normal_form {

struct Equilibrium {
  Profile strategies;
  Judgement judgement;
};

struct Settings {
  /// The regret to reach, in payoff.
  double tolerance = 0;
  /// Fixes the starting points of searches.
  std::uint64_t seed = 1;
  Monitor monitor{};
};

/// The numbers of the outcomes from which nobody gains by deviating, up to `most` of them.
std::vector<std::size_t> pure_equilibria(const Game& game, std::size_t most,
                                         const Monitor& monitor);
Equilibrium equilibrium_at(const Game& game, std::size_t outcome);

/// The first pure equilibrium if there is one, and else a mixed one. Its probabilities may be
/// irrational, so it is exact only if simple fractions will do. If every search misses the
/// tolerance, it is the best that they found.
Equilibrium find_equilibrium(const Game& game, const Settings& settings);

/// The different mixed equilibria, up to `most`, that so many searches find. Others may exist.
std::vector<Equilibrium> search_mixed_equilibria(const Game& game, std::uint64_t searches,
                                                 std::size_t most, const Settings& settings);

struct CorrelatedEquilibrium {
  Distribution distribution;
  Judgement judgement;
  /// Whether it has no regret and the largest sum of payoffs, exactly. Otherwise it is GLPK's.
  bool is_exact = false;
};

/// The one with the largest sum of payoffs. Throws bimatrix::TooLarge beyond the limits.
CorrelatedEquilibrium best_correlated_equilibrium(const Game& game, Deviations deviations,
                                                  bool insists_on_exact, const Settings& settings);

}  // namespace standoff::normal_form
