#include "solvers/stochastic/stage_solver.hpp"

#include <algorithm>
#include <utility>

namespace standoff::stochastic {
namespace {

/// Threads take runs of states with about so many cells. No run learns from another.
constexpr std::size_t kCellsInRun = 2048;

std::pair<std::size_t, std::size_t> shape_of(const Stage& stage) {
  return {stage.rows, stage.columns};
}

double payoff_of_column(const matrix::Matrix& payoffs, std::span<const double> row_strategy,
                        std::size_t column) {
  double sum = 0;
  for (std::size_t row = 0; row < payoffs.rows(); ++row)
    sum += row_strategy[row] * payoffs(row, column);
  return sum;
}

}  // namespace

StageSolver::StageSolver(const Game& game, const Settings& settings, ThreadPool& pool)
    : game_(game),
      settings_(settings),
      pool_(pool),
      progress_(game),
      strategies_(game, Mirrors::Ignore),
      gains_(game.state_count()),
      supports_(game.state_count()) {
  // Until a state has news of any payoff, uniform play lets it hear from all sides.
  for (StateId state = 0; state < game.state_count(); ++state) {
    for (const Player player : {Player::First, Player::Second}) {
      const std::span<double> strategy = strategies_.strategy(state, player);
      std::ranges::fill(strategy, 1 / static_cast<double>(strategy.size()));
    }
  }
  while (workers_.size() < pool.size()) workers_.emplace_back(settings);
}

void StageSolver::sort_by_shape(std::span<StateId> states) const {
  std::ranges::sort(states, {},
                    [&](StateId state) { return std::pair(shape_of(game_.stage(state)), state); });
}

void StageSolver::solve(std::span<const StateId> states, const Valuation& values, double gap,
                        Revision revision) {
  const Task task{values, gap, revision};
  if (states.size() == 1) return solve_in_order(states, task, workers_.front());
  std::vector<std::size_t> starts;
  std::size_t cells = kCellsInRun;
  for (std::size_t index = 0; index < states.size(); ++index) {
    if (cells >= kCellsInRun) {
      starts.push_back(index);
      cells = 0;
    }
    cells += game_.stage(states[index]).transitions().size();
  }
  starts.push_back(states.size());
  pool_.for_each(starts.size() - 1, [&](std::size_t run, std::size_t thread) {
    settings_.monitor.check_in();
    solve_in_order(states.subspan(starts[run], starts[run + 1] - starts[run]), task,
                   workers_[thread]);
  });
}

matrix::RungCounts StageSolver::rungs() const {
  matrix::RungCounts counts;
  for (const Worker& worker : workers_) counts += worker.solver.rungs();
  return counts;
}

void StageSolver::solve_in_order(std::span<const StateId> states, const Task& task,
                                 Worker& worker) {
  worker.solver.forget_neighbours();
  for (const StateId state : states) {
    const Stage stage = game_.stage(state);
    if (worker.waiting.size() == kLanes ||
        (!worker.waiting.empty() && shape_of(game_.stage(worker.waiting[0])) != shape_of(stage))) {
      solve_waiting(task, worker);
    }
    matrix::Matrix& payoffs = worker.payoffs[worker.waiting.size()];
    fill_payoffs(state, task.values, payoffs);
    if (revise_without_solving(state, payoffs, task)) {
      measure_gain(state, payoffs);
    } else if (std::max(stage.rows, stage.columns) > matrix::kMaxKernelActions) {
      solve_alone(state, task, worker);
    } else {
      worker.waiting.push_back(state);
    }
  }
  if (!worker.waiting.empty()) solve_waiting(task, worker);
}

void StageSolver::fill_payoffs(StateId state, const Valuation& values, matrix::Matrix& payoffs) {
  const Stage stage = game_.stage(state);
  const Precise here = values.states[state];
  const double discount = game_.terms().discount;
  payoffs.reshape(stage.rows, stage.columns);
  double* payoff = &payoffs(0, 0);
  double size = 0;
  for (const Transition cell : stage.transitions()) {
    Gain gain;
    game_.for_each_outcome(cell, [&](const Outcome& outcome) {
      values.add_gain(gain, outcome.chance, outcome, here, discount);
    });
    *payoff++ = gain.mean;
    size = std::max(size, gain.size);
  }
  gains_[state].size = size;
}

bool StageSolver::revise_without_solving(StateId state, const matrix::Matrix& payoffs,
                                         const Task& task) {
  if (task.revision == Revision::Afresh) return false;
  const double gap = accuracy_for(task.gap, gains_[state].size).gap;
  const std::span<const double> row = strategies_.strategy(state, Player::First);
  const std::span<double> column = strategies_.strategy(state, Player::Second);
  if (task.revision == Revision::WhereNeeded)
    return guarantees(payoffs, row, column).width() <= gap;

  double present = 0;
  std::pair<double, std::size_t> best{kInfinity, 0};
  for (std::size_t reply = 0; reply < column.size(); ++reply) {
    const double payoff = payoff_of_column(payoffs, row, reply);
    present += column[reply] * payoff;
    best = std::min(best, {payoff, reply});
  }
  if (best.first < present - gap) {
    std::ranges::fill(column, 0);
    column[best.second] = 1;
  }
  return true;
}

void StageSolver::solve_alone(StateId state, const Task& task, Worker& worker) {
  const matrix::Equilibrium& found =
      worker.solver.solve_one(worker.payoffs[0], accuracy_for(task.gap, gains_[state].size),
                              [&](Player player, std::span<double> scores) {
                                progress_.score_actions(state, player, scores);
                              });
  std::ranges::copy(found.row, strategies_.strategy(state, Player::First).begin());
  std::ranges::copy(found.column, strategies_.strategy(state, Player::Second).begin());
  measure_gain(state, worker.payoffs[0]);
}

void StageSolver::solve_waiting(const Task& task, Worker& worker) {
  const std::vector<StateId>& states = worker.waiting;
  const auto [rows, columns] = shape_of(game_.stage(states[0]));
  const std::size_t cells = rows * columns;
  worker.lanes.resize(cells + rows + columns + 1);
  worker.cells.resize(cells);
  for (std::size_t cell = 0; cell < cells; ++cell) worker.cells[cell] = worker.lanes[cell].data();
  matrix::Supports supports{};
  double size = 0;
  for (std::size_t lane = 0; lane < states.size(); ++lane) {
    for (std::size_t cell = 0; const double payoff : worker.payoffs[lane].entries())
      worker.lanes[cell++][lane] = payoff;
    supports[lane] = supports_[states[lane]];
    size = std::max(size, gains_[states[lane]].size);
  }

  Lanes* const answers = &worker.lanes[cells];
  worker.solver.solve(
      {rows, columns, worker.cells.data(), answers, answers + rows, &worker.lanes.back()},
      (1U << states.size()) - 1, supports, accuracy_for(task.gap, size),
      [&](std::size_t lane, Player player, std::span<double> scores) {
        progress_.score_actions(states[lane], player, scores);
      });

  for (std::size_t lane = 0; lane < states.size(); ++lane) {
    const Lanes* answer = answers;
    for (const Player player : {Player::First, Player::Second}) {
      for (double& probability : strategies_.strategy(states[lane], player))
        probability = (*answer++)[lane];
    }
    supports_[states[lane]] = supports[lane];
    measure_gain(states[lane], worker.payoffs[lane]);
  }
  worker.waiting.clear();
}

void StageSolver::measure_gain(StateId state, const matrix::Matrix& payoffs) {
  const std::span<const double> row = strategies_.strategy(state, Player::First);
  double mean = 0;
  for (std::size_t reply = 0; const double weight : strategies_.strategy(state, Player::Second)) {
    if (weight > 0) mean += weight * payoff_of_column(payoffs, row, reply);
    ++reply;
  }
  gains_[state].mean = mean;
}

/// Gains may be far smaller than the payoffs from which they stem, which decide what counts as a
/// tie.
matrix::Accuracy StageSolver::accuracy_for(double gap, double size) const {
  const double reachable = matrix::Accuracy::aiming_at(gap, size).gap;
  const double tie = matrix::Accuracy::aiming_at(gap, size + game_.payoff_scale()).rounding;
  return {.gap = reachable, .rounding = std::min(reachable / 4, tie)};
}

}  // namespace standoff::stochastic
