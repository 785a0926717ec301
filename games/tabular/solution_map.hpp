// The solution over a slice of the states, turn by turn, for maps.
#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "games/tabular/slice.hpp"
#include "solvers/stochastic/backward_induction.hpp"

namespace standoff::tabular {

/// As one seat sees it.
struct SolvedState {
  StateId state = 0;
  double value = 0;
  std::vector<double> strategy;
  std::vector<double> opponent_strategy;
  /// The seat's actions are the rows.
  matrix::Matrix payoffs;
};

SolvedState read_state(const stochastic::SolvedTurn& turn, StateId state, Player seat);

class SolutionMap {
 public:
  struct Frame {
    int turn = 0;
    /// By the slice's cell; empty where play cannot be.
    std::vector<std::optional<SolvedState>> cells;
  };

  /// A frame stands for the turns on which no probability is further from its own than this, and
  /// no payoff by more than this share of the largest value.
  static constexpr double kResolution = 2e-4;

  /// Without `turn`, the main frame is the first that has most states.
  SolutionMap(const TabularGame& game, Player seat, Slice slice, std::optional<int> turn);

  /// Takes the turns from last to first.
  void take(const stochastic::SolvedTurn& turn);

  [[nodiscard]] const Slice& slice() const { return slice_; }
  [[nodiscard]] const Frame& main_frame() const { return main_; }
  /// Each holds from its turn until the next. If there are too many, only the last ones are kept.
  [[nodiscard]] const std::deque<Frame>& frames() const { return frames_; }
  /// The least difference that counts among values up to this size.
  [[nodiscard]] double resolution_near(double value) const;
  /// The turn must not be before the first frame's.
  [[nodiscard]] const Frame& frame_on(int turn) const;

 private:
  Player seat_;
  Slice slice_;
  std::optional<int> main_turn_;
  double payoff_scale_;
  std::vector<std::optional<StateId>> states_;
  Frame main_;
  std::deque<Frame> frames_;
  std::size_t numbers_ = 0;
};

}  // namespace standoff::tabular
