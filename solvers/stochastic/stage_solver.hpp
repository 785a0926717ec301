// Solves the matrix games of any list of states, on all threads and with the vector kernel.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "solvers/matrix/batch_solver.hpp"
#include "solvers/parallel.hpp"
#include "solvers/stochastic/profile.hpp"
#include "solvers/stochastic/progress.hpp"
#include "solvers/stochastic/settings.hpp"
#include "solvers/stochastic/valuation.hpp"

namespace standoff::stochastic {

/// What is done with the strategies that a state already has.
enum class Revision : std::uint8_t {
  /// Both are found anew, and ties are broken as `matrix::Ladder` describes.
  Afresh,
  /// They stay while they are an equilibrium within the gap.
  WhereNeeded,
  /// The first player's stays. The second player's stays too, unless one action is a better reply.
  ReplyOnly,
};

/// A state's payoffs are the first player's gains: they are measured from the state's own value.
/// The results do not depend on the number of threads.
class StageSolver {
 public:
  StageSolver(const Game& game, const Settings& settings, ThreadPool& pool);

  /// The solver is quickest on states in this order.
  void sort_by_shape(std::span<StateId> states) const;

  /// It aims at a duality gap of `gap`, as far as rounding allows.
  void solve(std::span<const StateId> states, const Valuation& values, double gap,
             Revision revision);

  /// The latest strategies of each state. Mirrors have their own.
  [[nodiscard]] const Profile& strategies() const { return strategies_; }
  /// What a state's strategies gained against each other when they were last revised.
  [[nodiscard]] Gain gain(StateId state) const { return gains_[state]; }
  [[nodiscard]] matrix::RungCounts rungs() const;

 private:
  struct Task {
    const Valuation& values;
    double gap;
    Revision revision;
  };

  /// What one thread owns; aligned so that two threads never write to one cache line.
  struct alignas(128) Worker {
    explicit Worker(const Settings& settings)
        : solver(settings.method, settings.instruction_set, settings.monitor) {}

    matrix::BatchSolver solver;
    /// The states that wait for a batch to fill, which all have one shape, and their payoffs.
    std::vector<StateId> waiting;
    std::array<matrix::Matrix, kLanes> payoffs;
    std::vector<Lanes> lanes;
    std::vector<const double*> cells;
  };

  void solve_in_order(std::span<const StateId> states, const Task& task, Worker& worker);
  void fill_payoffs(StateId state, const Valuation& values, matrix::Matrix& payoffs);
  bool revise_without_solving(StateId state, const matrix::Matrix& payoffs, const Task& task);
  void solve_alone(StateId state, const Task& task, Worker& worker);
  void solve_waiting(const Task& task, Worker& worker);
  void measure_gain(StateId state, const matrix::Matrix& payoffs);
  [[nodiscard]] matrix::Accuracy accuracy_for(double gap, double size) const;

  const Game& game_;
  const Settings& settings_;
  ThreadPool& pool_;
  Progress progress_;
  Profile strategies_;
  std::vector<Gain> gains_;
  std::vector<matrix::Support> supports_;
  std::vector<Worker> workers_;
};

}  // namespace standoff::stochastic
