#include "solvers/stochastic/backward_induction.hpp"

#include <algorithm>
#include <iterator>
#include <vector>

#include "solvers/parallel.hpp"
#include "solvers/stochastic/proof.hpp"
#include "solvers/stochastic/reachability.hpp"
#include "solvers/stochastic/stage_worker.hpp"

namespace standoff::stochastic {
namespace {

/// States are handed to threads in chunks of a fixed size, and no chunk learns from another, so
/// the result does not depend on which thread takes which.
constexpr std::size_t kChunk = 256;

/// Stage gaps add up over the turns. This much of the tolerance is theirs; the rest is left for
/// the proof's rounding allowance.
constexpr double kStageShare = 0.9;

class Induction final : public SolvedTurn {
 public:
  Induction(const Game& game, const Settings& settings)
      : game_(game),
        settings_(settings),
        reachability_(game),
        turns_(game.terms().turns.value_or(0)),
        uses_symmetry_(game.is_symmetric() && settings.method == matrix::Method::Fast),
        work_(game),
        proof_(game),
        pool_(settings.threads) {
    const matrix::Kernel kernel = settings.kernel.value_or(matrix::available_kernels().front());
    threads_.reserve(pool_.size());
    while (threads_.size() < pool_.size()) {
      threads_.push_back({StageWorker(work_, settings.method, kernel)});
    }
    std::ranges::copy_if(reachability_.states(), std::back_inserter(to_solve_), [&](StateId state) {
      return !uses_symmetry_ || state <= game.mirror(state);
    });
  }

  InductionResult run(const std::function<void(const SolvedTurn&)>& observer) {
    double done = 0;
    const double total = static_cast<double>(reachability_.count()) / (uses_symmetry_ ? 2 : 1);
    std::vector<StateId> buffer;
    for (turn_ = turns_ - 1; turn_ >= 0; --turn_) {
      settings_.monitor.report(std::min(done / total, 1.0));
      const std::span<const StateId> states = reachability_.select(turn_, to_solve_, buffer);
      solve_turn(states);
      done += static_cast<double>(states.size());
      if (observer) observer(*this);
    }

    const StateId start = game_.terms().start;
    InductionResult result{value(start), bounds(start), 0, reachability_.count(), {}};
    for (const ThreadState& thread : threads_) {
      result.gap = std::max(result.gap, thread.gap);
      result.rungs += thread.worker.rungs();
    }
    return result;
  }

  [[nodiscard]] int turn() const override { return turn_; }
  [[nodiscard]] bool can_occur(StateId state) const override {
    return reachability_.contains(turn_, state);
  }
  [[nodiscard]] double value(StateId state) const override {
    return std::clamp(work_.values[state], bounds(state).lower, bounds(state).upper);
  }
  [[nodiscard]] Bounds bounds(StateId state) const override { return proof_.bounds(state); }
  [[nodiscard]] std::span<const double> strategy(StateId state, Player player) const override {
    return work_.profile.strategy(state, player);
  }
  [[nodiscard]] matrix::Matrix payoffs(StateId state) const override {
    matrix::Matrix payoffs;
    work_.fill_payoffs(state, payoffs);
    return payoffs;
  }

 private:
  struct ThreadState {
    StageWorker worker;
    double gap = 0;
  };

  void solve_turn(std::span<const StateId> states) {
    work_.begin_turn();
    proof_.begin_turn();
    const auto accuracy = matrix::Accuracy::aiming_at(kStageShare * settings_.tolerance / turns_,
                                                      proof_.magnitude());
    // If a mirror is solved on its own, half of a state's strategies may come from another chunk.
    const bool prove_later = game_.is_symmetric() && !uses_symmetry_;
    pool_.for_each_chunk(states, kChunk, [&](std::span<const StateId> chunk, std::size_t thread) {
      threads_[thread].worker.solve(chunk, accuracy);
      if (!prove_later) prove(chunk, threads_[thread]);
    });
    if (prove_later) prove(states, threads_.front());
  }

  void prove(std::span<const StateId> chunk, ThreadState& thread) {
    double gap = thread.gap;
    for (const StateId state : chunk) {
      const Bounds bounds = proof_.record_pair(state, strategy(state, Player::First),
                                               strategy(state, Player::Second));
      gap = std::max(gap, bounds.width());
      if (uses_symmetry_) proof_.record_mirror_of(state);
    }
    thread.gap = gap;
  }

  const Game& game_;
  const Settings& settings_;
  Reachability reachability_;
  int turns_;
  int turn_ = 0;
  bool uses_symmetry_;
  std::vector<StateId> to_solve_;
  TurnWork work_;
  Proof proof_;
  ThreadPool pool_;
  std::vector<ThreadState> threads_;
};

}  // namespace

InductionResult solve_by_induction(const Game& game, const Settings& settings,
                                   const std::function<void(const SolvedTurn&)>& observer) {
  return Induction(game, settings).run(observer);
}

double bytes_for_induction(double states, double rows, double columns) {
  constexpr double kBookkeeping = 120;  // Values, bounds, indices and search queues.
  return states * (rows * columns * sizeof(Transition) + (rows + columns) * sizeof(double) +
                   kBookkeeping);
}

}  // namespace standoff::stochastic
