#include "solvers/matrix/batch_solver.hpp"

#include <algorithm>
#include <bit>

namespace standoff::matrix {
namespace {

std::size_t first_lane(LaneSet lanes) {
  return static_cast<std::size_t>(std::countr_zero(lanes));
}

LaneSet lanes_guessing(Support support, std::span<const Support> guesses) {
  LaneSet lanes = 0;
  for (std::size_t lane = 0; lane < guesses.size(); ++lane) {
    lanes |= (guesses[lane] == support ? 1U : 0U) << lane;
  }
  return lanes;
}

/// Copies a strategy into a lane and returns its support.
std::uint8_t place(std::span<const double> strategy, std::span<Lanes> target, std::size_t lane) {
  unsigned used = 0;
  for (std::size_t action = 0; action < strategy.size(); ++action) {
    target[action][lane] = strategy[action];
    used |= (strategy[action] > 0 ? 1U : 0U) << action;
  }
  return static_cast<std::uint8_t>(used);
}

}  // namespace

void BatchSolver::solve(Batch& batch, std::span<Support> supports, const Accuracy& accuracy,
                        const LaneProgressScores& progress, RungCounts& counts) {
  LaneSet pending = (1U << supports.size()) - 1;
  const auto attempt = [&](Support support, LaneSet lanes, Rung rung) {
    const LaneSet solved = kernel_.try_support(batch, support, lanes, accuracy);
    if (solved != 0) remember(support);
    counts[rung] += static_cast<unsigned>(std::popcount(solved));
    pending &= ~solved;
    return solved;
  };
  const auto attempt_neighbour = [&](Support support) {
    if (pending == 0) return;
    for (LaneSet solved = attempt(support, pending, Rung::NeighbourSupport); solved != 0;
         solved &= solved - 1) {
      supports[first_lane(solved)] = support;
    }
  };

  kernel_.mark_dominated(batch, accuracy.rounding);
  for (LaneSet untried = pending; untried != 0;) {
    const Support guess = supports[first_lane(untried)];
    const LaneSet alike = lanes_guessing(guess, supports);
    attempt(guess, alike, Rung::PreviousSupport);
    untried &= ~alike;
  }
  if (pending == 0) return;

  for (const Support support : std::array(neighbours_)) attempt_neighbour(support);
  while (pending != 0) {
    const std::size_t lane = first_lane(pending);
    supports[lane] = climb_ladder(batch, lane, accuracy, progress, counts);
    pending &= pending - 1;
    remember(supports[lane]);
    attempt_neighbour(supports[lane]);
  }
}

void BatchSolver::remember(Support support) {
  if (neighbours_.front() == support) return;
  auto* const place = std::find(neighbours_.begin(), neighbours_.end() - 1, support);
  std::copy_backward(neighbours_.begin(), place, place + 1);
  neighbours_.front() = support;
}

Support BatchSolver::climb_ladder(Batch& batch, std::size_t lane, const Accuracy& accuracy,
                                  const LaneProgressScores& progress, RungCounts& counts) {
  game_.reshape(batch.rows, batch.columns);
  for (std::size_t i = 0; i < batch.rows; ++i) {
    for (std::size_t j = 0; j < batch.columns; ++j) {
      game_(i, j) = batch.payoffs[i * batch.columns + j][lane];
    }
  }
  const Equilibrium& answer =
      ladder_.solve(game_, accuracy, [&progress, lane](Player player, std::span<double> scores) {
        progress(lane, player, scores);
      });
  ++counts[answer.rung];
  batch.value[lane] = answer.guarantees.middle();
  return {.rows = place(answer.row, batch.row_strategy, lane),
          .columns = place(answer.column, batch.column_strategy, lane)};
}

}  // namespace standoff::matrix
