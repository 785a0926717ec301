// Which states some play can reach on each turn.
#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include "solvers/stochastic/game.hpp"

namespace standoff::stochastic {

class Reachability {
 public:
  static constexpr int kNever = std::numeric_limits<int>::max();

  /// The game must have a turn limit.
  explicit Reachability(const Game& game);

  [[nodiscard]] bool contains(int turn, StateId state) const {
    return only_grows() ? earliest_[state] <= turn : layers_[layer_of(turn)][state];
  }

  /// The first turn on which the state can occur, turn limit aside, or kNever.
  [[nodiscard]] int earliest_turn(StateId state) const { return earliest_[state]; }

  /// Whether a state that can occur on one turn can occur on all later ones.
  [[nodiscard]] bool only_grows() const { return layers_.empty(); }

  /// The number of pairs of a turn and a state that can occur on it.
  [[nodiscard]] std::uint64_t count() const { return count_; }

  /// About which share of those pairs lies after `turn`, for showing progress.
  [[nodiscard]] double share_after(int turn) const;

  /// The states that can ever occur, sorted by earliest turn.
  [[nodiscard]] std::span<const StateId> states() const { return order_; }

 private:
  void search_breadth_first(const Game& game);
  void trace_layers(const Game& game);
  void count_pairs();
  [[nodiscard]] std::size_t layer_of(int turn) const;

  std::vector<int> earliest_;
  std::vector<StateId> order_;
  /// The states of each turn, until a set repeats; later turns cycle from `cycle_start_`.
  std::vector<std::vector<bool>> layers_;
  std::size_t cycle_start_ = 0;
  std::uint64_t count_ = 0;
  /// The pairs up to each turn, for as long as new states appear.
  std::vector<std::uint64_t> running_counts_;
  int turns_ = 0;
};

}  // namespace standoff::stochastic
