// Solves and proves a game without a turn limit, from its last components to its first.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "solvers/matrix/matrix.hpp"
#include "solvers/stochastic/game.hpp"
#include "solvers/stochastic/profile.hpp"
#include "solvers/stochastic/settings.hpp"

namespace standoff::stochastic {

struct UnlimitedResult {
  /// Proven for every state: what the strategies of `profile` guarantee. They hold whether or not
  /// the tolerance was reached.
  std::vector<Bounds> bounds{};
  /// The solver's figures, which lie within the bounds.
  std::vector<double> values{};
  Profile profile;
  /// The widest bounds of a watched state.
  double gap = 0;
  /// The steps of Newton's method, which only cyclic components need.
  std::uint64_t steps = 0;
  matrix::RungCounts rungs{};
};

/// Works until the bounds of the `watched` states (all, if empty) are well within the tolerance,
/// or until it has tried all that it knows.
UnlimitedResult solve_unlimited(const Game& game, const Settings& settings,
                                std::span<const StateId> watched = {});

/// A state's matrix game, given the values of all states.
matrix::Matrix stage_payoffs(const Game& game, std::span<const double> values, StateId state);

}  // namespace standoff::stochastic
