// Solves and proves a game without a turn limit, one strongly connected component at a time.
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
  std::vector<Bounds> bounds;
  Profile profile;
  /// The widest bounds of a watched state.
  double gap = 0;
  /// Over cyclic components only.
  std::uint64_t sweeps = 0;
  matrix::RungCounts rungs;
};

/// Works until the bounds of the `watched` states (all, if empty) are well within the tolerance,
/// or until no bound can be improved, or until the limit on sweeps.
UnlimitedResult solve_unlimited(const Game& game, const Settings& settings,
                                std::span<const StateId> watched = {});

/// A state's matrix game, with each next state at the middle of its bounds.
matrix::Matrix stage_payoffs(const Game& game, std::span<const Bounds> bounds, StateId state);

}  // namespace standoff::stochastic
