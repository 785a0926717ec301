#include "solvers/stochastic/backward_induction.hpp"

#include <algorithm>
#include <utility>

#include "solvers/matrix/batch_solver.hpp"
#include "solvers/parallel.hpp"
#include "solvers/stochastic/layout.hpp"
#include "solvers/stochastic/progress.hpp"
#include "solvers/stochastic/proof.hpp"
#include "solvers/stochastic/settings.hpp"

namespace standoff::stochastic {
namespace {

/// Blocks are handed to threads in chunks of a fixed size, and no chunk learns from another, so
/// the result does not depend on which thread takes which.
constexpr std::size_t kChunk = 32;

/// Stage gaps add up over the turns. This much of the tolerance is theirs; the rest is left for
/// the proof's rounding allowance.
constexpr double kStageShare = 0.9;

Mirrors mirrors_for(const Game& game, matrix::Method method) {
  return game.is_symmetric() && method == matrix::Method::Fast ? Mirrors::Use : Mirrors::Ignore;
}

class Induction final : public SolvedTurn {
 public:
  Induction(const Game& game, const Settings& settings)
      : game_(game),
        settings_(settings),
        layout_(game, mirrors_for(game, settings.method)),
        progress_(game),
        payoffs_(layout_.make_values(0)),
        values_(layout_.make_values(game.terms().unfinished)),
        strategies_(layout_.action_count()),
        supports_(layout_.blocks().size()),
        proof_(layout_, settings.instruction_set),
        pool_(settings.threads) {
    while (workers_.size() < pool_.size()) {
      workers_.push_back({{settings.method, settings.instruction_set, settings.monitor}, {}});
    }
  }

  InductionResult run(const std::function<void(const SolvedTurn&)>& observer) {
    const int turns = game_.terms().turns.value_or(0);
    const double stage_gap = kStageShare * gap_to_aim_for(game_, settings_) / turns;
    // The sizes of the values on the turns solved so far, discounted and summed.
    double at_stake = 0;
    double most_at_stake = 0;
    for (turn_ = turns - 1; turn_ >= 0; --turn_) {
      settings_.monitor.report(layout_.reachability().share_after(turn_));
      value_transitions();
      proof_.begin_turn();
      const auto accuracy = matrix::Accuracy::aiming_at(stage_gap, proof_.magnitude());
      at_stake = proof_.magnitude() + game_.terms().discount * at_stake;
      most_at_stake = std::max(most_at_stake, at_stake);
      pool_.for_each_chunk(layout_.blocks_by(turn_), kChunk, [&](auto blocks, std::size_t thread) {
        if (settings_.method == matrix::Method::Glpk) settings_.monitor.check_in();
        workers_[thread].solver.forget_neighbours();
        for (const Block& block : blocks) solve_block(block, accuracy, workers_[thread]);
      });
      if (observer) observer(*this);
    }

    const StateId start = game_.terms().start;
    InductionResult result{value(start), bounds(start), 0, layout_.reachability().count(), {}};
    result.rounding = rounding_per_turn(game_) * most_at_stake;
    for (const Worker& worker : workers_) {
      result.gap = std::max(result.gap, worker.gap);
      result.rungs += worker.solver.rungs();
    }
    return result;
  }

  [[nodiscard]] int turn() const override { return turn_; }
  [[nodiscard]] bool can_occur(StateId state) const override {
    return layout_.reachability().contains(turn_, state);
  }
  [[nodiscard]] double value(StateId state) const override {
    const Bounds proven = bounds(state);
    return std::clamp(values_[layout_.slot_of(state)], proven.lower, proven.upper);
  }
  [[nodiscard]] Bounds bounds(StateId state) const override { return proof_.bounds(state); }

  void copy_strategy(StateId state, Player player, std::vector<double>& target) const override {
    const Slot slot = layout_.slot_of(state);
    const std::size_t blocks = layout_.blocks().size();
    const bool is_mirror = slot / kLanes >= blocks;
    const Block& block = layout_.blocks()[slot / kLanes - (is_mirror ? blocks : 0)];
    const bool in_rows = (player == Player::First) != is_mirror;
    const Lanes* source = &strategies_[block.first_action + (in_rows ? 0 : block.rows)];
    target.resize(in_rows ? block.rows : block.columns);
    for (double& probability : target) probability = (*source++)[slot % kLanes];
  }

  [[nodiscard]] matrix::Matrix payoffs(StateId state) const override {
    const Stage stage = game_.stage(state);
    matrix::Matrix payoffs(stage.rows, stage.columns);
    for (std::size_t i = 0; i < stage.rows; ++i) {
      for (std::size_t j = 0; j < stage.columns; ++j) {
        payoffs(i, j) = payoffs_[layout_.slot_of(stage.at(i, j))];
      }
    }
    return payoffs;
  }

 private:
  /// What one thread owns; aligned so that two threads never write to one cache line.
  struct alignas(128) Worker {
    matrix::BatchSolver solver;
    BlockPayoffs scratch;
    double gap = 0;
  };

  /// The values of the turn just solved become the payoffs of the one before it.
  void value_transitions() {
    std::swap(payoffs_, values_);
    const Terms& terms = game_.terms();
    for (Slot slot = 0; terms.discount < 1 && slot < layout_.state_slots(); ++slot) {
      payoffs_[slot] *= terms.discount;
    }
    for (std::size_t index = 0; index < game_.lottery_count(); ++index) {
      double mean = 0;
      for (const Outcome& outcome : game_.lottery(index)) {
        double later = outcome.next == kBeyond ? terms.discount * terms.beyond.middle() : 0;
        if (is_state(outcome.next)) later = payoffs_[layout_.slot_of(outcome.next)];
        mean += outcome.chance * (outcome.reward + later);
      }
      payoffs_[layout_.slot_of(Transition::to_lottery(index))] = mean;
    }
    layout_.spread(payoffs_);
  }

  void solve_block(const Block& block, const matrix::Accuracy& accuracy, Worker& worker) {
    const LaneSet lanes = layout_.lanes_on(turn_, block);
    if (lanes == 0) return;
    Lanes* const rows = &strategies_[block.first_action];
    Lanes* const columns = rows + block.rows;
    Lanes& values = values_.group(block.index);

    layout_.locate(block, payoffs_, worker.scratch);
    worker.solver.solve(
        {block.rows, block.columns, worker.scratch.cells.data(), rows, columns, &values}, lanes,
        supports_[block.index], accuracy,
        [this, &block](std::size_t lane, Player player, std::span<double> scores) {
          progress_.score_actions(block.states[lane], player, scores);
        });
    for_each_lane(block.own_mirrors, [&](std::size_t lane) {
      values[lane] = 0;
      for (std::size_t action = 0; action < block.rows; ++action) {
        columns[action][lane] = rows[action][lane];
      }
    });
    if (layout_.uses_mirrors()) values_.group(layout_.mirror_group(block)) = negated(values);

    const double gap = proof_.record(block, lanes, {Player::First, rows}, {Player::Second, columns},
                                     worker.scratch);
    worker.gap = std::max(worker.gap, gap);
  }

  const Game& game_;
  const Settings& settings_;
  Layout layout_;
  Progress progress_;
  int turn_ = 0;
  /// What each transition is worth on this turn.
  SlotValues payoffs_;
  SlotValues values_;
  /// For each block, the rows' probabilities and then the columns'.
  std::vector<Lanes> strategies_;
  /// Each state's support on the last turn that solved it.
  std::vector<matrix::Supports> supports_;
  Proof proof_;
  ThreadPool pool_;
  std::vector<Worker> workers_;
};

}  // namespace

InductionResult solve_by_induction(const Game& game, const Settings& settings,
                                   const std::function<void(const SolvedTurn&)>& observer) {
  return Induction(game, settings).run(observer);
}

double bytes_for_induction(double states, double rows, double columns) {
  constexpr double kBookkeeping = 140;  // Values, bounds, indices and search queues.
  return states *
         (rows * columns * sizeof(Transition) + (rows + columns) * sizeof(double) + kBookkeeping);
}

}  // namespace standoff::stochastic
