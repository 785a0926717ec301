#include "solvers/matrix/batch_solver.hpp"

#include <algorithm>
#include <bit>

namespace standoff::matrix {
namespace {

LaneSet lanes_guessing(Support support, const Supports& guesses) {
  LaneSet lanes = 0;
  for (std::size_t lane = 0; lane < kLanes; ++lane) {
    const bool same =
        std::bit_cast<std::uint32_t>(guesses[lane]) == std::bit_cast<std::uint32_t>(support);
    lanes |= (same ? 1U : 0U) << lane;
  }
  return lanes;
}

/// Copies a strategy into a lane and returns its support.
std::uint16_t place(std::span<const double> strategy, Lanes* target, std::size_t lane) {
  unsigned used = 0;
  for (std::size_t action = 0; action < strategy.size(); ++action) {
    target[action][lane] = strategy[action];
    if (strategy[action] > 0 && action < kMaxKernelActions) used |= 1U << action;
  }
  return static_cast<std::uint16_t>(used);
}

}  // namespace

void BatchSolver::solve(const Batch& batch, LaneSet lanes, Supports& supports,
                        const Accuracy& accuracy, const LaneProgressScores& progress) {
  if (kernel_ == nullptr || std::max(batch.rows, batch.columns) > kMaxKernelActions) {
    for_each_lane(lanes, [&](std::size_t lane) { climb_ladder(batch, lane, accuracy, progress); });
    return;
  }

  LaneSet pending = lanes;
  const auto attempt = [&](Support support, LaneSet candidates, Rung rung) {
    const LaneSet solved = kernel_(batch, support, candidates, accuracy);
    if (solved != 0) remember(support);
    rungs_[rung] += static_cast<unsigned>(std::popcount(solved));
    pending &= ~solved;
    return solved;
  };
  const auto attempt_neighbour = [&](Support support) {
    const LaneSet candidates = pending & ~lanes_guessing(support, supports);
    if (candidates == 0) return;
    for_each_lane(attempt(support, candidates, Rung::NeighbourSupport),
                  [&](std::size_t lane) { supports[lane] = support; });
  };

  for (LaneSet untried = lanes; untried != 0;) {
    const Support guess = supports[first_lane(untried)];
    const LaneSet alike = lanes_guessing(guess, supports) & untried;
    attempt(guess, alike, Rung::PreviousSupport);
    untried &= ~alike;
  }
  if (pending == 0) return;

  for (const Support support : std::array(neighbours_)) attempt_neighbour(support);
  while (pending != 0) {
    const std::size_t lane = first_lane(pending);
    supports[lane] = climb_ladder(batch, lane, accuracy, progress);
    pending &= pending - 1;
    remember(supports[lane]);
    attempt_neighbour(supports[lane]);
  }
}

const Equilibrium& BatchSolver::solve_one(const Matrix& game, const Accuracy& accuracy,
                                          const ProgressScores& progress) {
  const Equilibrium& answer = ladder_.solve(game, accuracy, progress);
  ++rungs_[answer.rung];
  return answer;
}

void BatchSolver::remember(Support support) {
  if (neighbours_.front() == support) return;
  auto* const place = std::find(neighbours_.begin(), neighbours_.end() - 1, support);
  std::copy_backward(neighbours_.begin(), place, place + 1);
  neighbours_.front() = support;
}

Support BatchSolver::climb_ladder(const Batch& batch, std::size_t lane, const Accuracy& accuracy,
                                  const LaneProgressScores& progress) {
  game_.reshape(batch.rows, batch.columns);
  for (std::size_t i = 0; i < batch.rows; ++i) {
    for (std::size_t j = 0; j < batch.columns; ++j) {
      game_(i, j) = batch.payoffs[i * batch.columns + j][lane];
    }
  }
  const Equilibrium& answer =
      solve_one(game_, accuracy, [&progress, lane](Player player, std::span<double> scores) {
        progress(lane, player, scores);
      });
  (*batch.value)[lane] = answer.guarantees.middle();
  return {.rows = place(answer.row, batch.row_strategy, lane),
          .columns = place(answer.column, batch.column_strategy, lane)};
}

}  // namespace standoff::matrix
