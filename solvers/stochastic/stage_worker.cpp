#include "solvers/stochastic/stage_worker.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace standoff::stochastic {
namespace {

/// How many leading states can share a batch; 0 if the first is too large for one.
std::size_t batch_size(const Game& game, std::span<const StateId> states) {
  const Stage first = game.stage(states.front());
  if (std::max(first.rows, first.columns) > matrix::kMaxBatchActions) return 0;
  std::size_t size = 1;
  for (; size < std::min(states.size(), matrix::kLanes); ++size) {
    const Stage stage = game.stage(states[size]);
    if (stage.rows != first.rows || stage.columns != first.columns) break;
  }
  return size;
}

void copy_lane(std::span<const matrix::Lanes> source, std::size_t lane, std::span<double> target) {
  for (std::size_t action = 0; action < target.size(); ++action) {
    target[action] = source[action][lane];
  }
}

}  // namespace

TurnWork::TurnWork(const Game& game_to_solve)
    : game(game_to_solve),
      progress(game),
      payoffs(game, 0),
      values(game, game.terms().unfinished),
      profile(game),
      supports(game.state_count()) {}

void TurnWork::begin_turn() {
  std::swap(payoffs, values);
  const Terms& terms = game.terms();
  if (terms.discount < 1) {
    for (StateId state = 0; state < game.state_count(); ++state) payoffs[state] *= terms.discount;
  }
  for (std::size_t index = 0; index < game.lottery_count(); ++index) {
    double mean = 0;
    for (const Outcome& outcome : game.lottery(index)) {
      const double outside = outcome.next == kBeyond ? terms.discount * terms.beyond.middle() : 0;
      const double later = is_state(outcome.next) ? payoffs[outcome.next] : outside;
      mean += outcome.chance * (outcome.reward + later);
    }
    payoffs[Transition::to_lottery(index)] = mean;
  }
}

void TurnWork::fill_payoffs(StateId state, matrix::Matrix& matrix) const {
  const Stage stage = game.stage(state);
  matrix.reshape(stage.rows, stage.columns);
  for (std::size_t i = 0; i < stage.rows; ++i) {
    for (std::size_t j = 0; j < stage.columns; ++j) matrix(i, j) = payoffs[stage.at(i, j)];
  }
}

StageWorker::StageWorker(TurnWork& work, matrix::Method method, const matrix::Kernel& kernel)
    : work_(work), method_(method), batch_solver_(kernel), ladder_(method) {}

void StageWorker::solve(std::span<const StateId> states, const matrix::Accuracy& accuracy) {
  batch_solver_.forget_neighbours();
  while (!states.empty()) {
    const std::size_t size = method_ == matrix::Method::Fast ? batch_size(work_.game, states) : 0;
    if (size == 0) {
      solve_alone(states.front(), accuracy);
    } else {
      solve_batch(states.first(size), accuracy);
    }
    states = states.subspan(std::max<std::size_t>(size, 1));
  }
}

void StageWorker::solve_alone(StateId state, const matrix::Accuracy& accuracy) {
  work_.fill_payoffs(state, matrix_);
  const matrix::Equilibrium& answer =
      ladder_.solve(matrix_, accuracy, [this, state](Player player, std::span<double> scores) {
        work_.progress.score_actions(state, player, scores);
      });
  ++rungs_[answer.rung];
  std::ranges::copy(answer.row, work_.profile.strategy(state, Player::First).begin());
  if (store_value(state, answer.guarantees.middle())) {
    std::ranges::copy(answer.column, work_.profile.strategy(state, Player::Second).begin());
  }
}

void StageWorker::solve_batch(std::span<const StateId> states, const matrix::Accuracy& accuracy) {
  matrix::Batch& batch = *batch_;
  std::array<matrix::Support, matrix::kLanes> supports;
  std::array<const Transition*, matrix::kLanes> cells{};
  for (std::size_t lane = 0; lane < matrix::kLanes; ++lane) {
    const StateId state = states[std::min(lane, states.size() - 1)];
    cells[lane] = work_.game.stage(state).cells;
    supports[lane] = work_.supports[state];
  }
  batch.rows = work_.game.stage(states.front()).rows;
  batch.columns = work_.game.stage(states.front()).columns;
  for (std::size_t cell = 0; cell < batch.rows * batch.columns; ++cell) {
    for (std::size_t lane = 0; lane < matrix::kLanes; ++lane) {
      batch.payoffs[cell][lane] = work_.payoffs[cells[lane][cell]];
    }
  }

  batch_solver_.solve(
      batch, std::span(supports).first(states.size()), accuracy,
      [this, first = states.data()](std::size_t lane, Player player, std::span<double> scores) {
        work_.progress.score_actions(first[lane], player, scores);
      },
      rungs_);

  for (std::size_t lane = 0; lane < states.size(); ++lane) {
    const StateId state = states[lane];
    work_.supports[state] = supports[lane];
    copy_lane(batch.row_strategy, lane, work_.profile.strategy(state, Player::First));
    if (store_value(state, batch.value[lane])) {
      copy_lane(batch.column_strategy, lane, work_.profile.strategy(state, Player::Second));
    }
  }
}

bool StageWorker::store_value(StateId state, double value) {
  work_.values[state] = value;
  if (!work_.game.is_symmetric()) return true;
  const StateId mirror = work_.game.mirror(state);
  if (mirror == state) work_.values[state] = 0;
  if (mirror == state || method_ == matrix::Method::Glpk) return false;
  work_.values[mirror] = -value;
  return true;
}

}  // namespace standoff::stochastic
