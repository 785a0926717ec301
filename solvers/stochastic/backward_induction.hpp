// Solves and proves a game with a turn limit, from the last turn to the first. Only two turns are
// in memory at a time; an observer keeps what it needs of each.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "solvers/matrix/matrix.hpp"
#include "solvers/stochastic/game.hpp"
#include "solvers/stochastic/settings.hpp"

namespace standoff::stochastic {

/// The solution on one turn. Only states that can occur on it may be asked for.
class SolvedTurn {
 public:
  SolvedTurn() = default;
  SolvedTurn(const SolvedTurn&) = delete;
  SolvedTurn& operator=(const SolvedTurn&) = delete;
  virtual ~SolvedTurn() = default;

  [[nodiscard]] virtual int turn() const = 0;
  [[nodiscard]] virtual bool can_occur(StateId state) const = 0;
  /// The solver's figure, which lies within `bounds`.
  [[nodiscard]] virtual double value(StateId state) const = 0;
  /// Proven: what the two strategies guarantee from here on.
  [[nodiscard]] virtual Bounds bounds(StateId state) const = 0;
  virtual void copy_strategy(StateId state, Player player, std::vector<double>& target) const = 0;
  /// The matrix game that was solved.
  [[nodiscard]] virtual matrix::Matrix payoffs(StateId state) const = 0;
};

struct InductionResult {
  /// At the start.
  double value = 0;
  Bounds bounds;
  /// The widest bounds on any turn.
  double gap = 0;
  /// Pairs of a turn and a state that can occur on it.
  std::uint64_t states = 0;
  matrix::RungCounts rungs;
  /// About the most of the gap that is due to rounding, which no solver could avoid.
  double rounding = 0;
};

/// The result does not depend on the number of threads or on the instruction set. `observer` runs
/// on the calling thread.
InductionResult solve_by_induction(const Game& game, const Settings& settings,
                                   const std::function<void(const SolvedTurn&)>& observer = {});

/// About the most memory that a game and its solving take, in bytes.
double bytes_for_induction(double states, double rows, double columns);

}  // namespace standoff::stochastic
