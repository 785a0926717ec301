// Raises the floors of states that lie on cycles, by offering one kind of strategy after another.
#pragma once

#include <span>
#include <vector>

#include "solvers/stochastic/ledger.hpp"
#include "solvers/stochastic/newton.hpp"

namespace standoff::stochastic {

class CycleSolver {
 public:
  /// The tolerance is shared among `calls` calls of `solve`. Only the watched states need reach it.
  CycleSolver(const Game& game, const Settings& settings, std::size_t calls,
              const std::vector<bool>& is_watched, StageSolver& stages, Ledger& ledger);

  /// Every other state to which these lead must be concluded.
  void solve(std::span<const StateId> states);

  [[nodiscard]] std::uint64_t steps() const { return newton_.steps(); }

 private:
  [[nodiscard]] bool is_solved(std::span<const StateId> states) const;
  void try_best_play(std::span<const StateId> states, double toll);
  void try_hasty_play(std::span<const StateId> states, double hazard);
  void climb_from_floors(std::span<const StateId> states);
  void improve_on(Floors& floors, std::span<const StateId> states);

  const Game& game_;
  const Settings& settings_;
  const std::vector<bool>& is_watched_;
  StageSolver& stages_;
  Ledger& ledger_;
  Newton newton_;
  double tolerance_;
  /// What one call may add to the gap, and what it aims to add.
  double slack_;
  double aim_;
};

}  // namespace standoff::stochastic
