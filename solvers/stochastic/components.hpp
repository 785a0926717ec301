// The strongly connected components of a game's states, and end components. This keeps Boost.Graph
// in one file.
#pragma once

#include <span>
#include <utility>
#include <vector>

#include "solvers/stochastic/game.hpp"

namespace standoff::stochastic {

class Components {
 public:
  explicit Components(const Game& game);

  [[nodiscard]] std::size_t count() const { return starts_.size() - 1; }

  /// Play leaves a component only for those with smaller indices.
  [[nodiscard]] std::span<const StateId> states(std::size_t index) const {
    return std::span(states_).subspan(starts_[index], starts_[index + 1] - starts_[index]);
  }

  /// Whether play can return to a state of the component.
  [[nodiscard]] bool is_cyclic(std::size_t index) const { return cyclic_[index]; }

  /// The most components through which play can pass after leaving this one.
  [[nodiscard]] StateId height(std::size_t index) const { return heights_[index]; }

 private:
  std::vector<StateId> heights_;
  std::vector<StateId> states_;
  std::vector<std::size_t> starts_;
  std::vector<bool> cyclic_;
};

/// Finds the end components of a decision process: the sets of nodes in which whoever picks the
/// moves can stay for ever, and reach each node (de Alfaro, "Formal verification of probabilistic
/// systems", 1997).
class EndComponents {
 public:
  explicit EndComponents(StateId nodes) : moves_left_(nodes) {}

  /// `targets` are the nodes to which chance may take the move. Moves come in order of their nodes,
  /// and are numbered from 0.
  void add_move(StateId node, std::span<const StateId> targets);

  /// Call it once. Returns a number for each node, counted from 0, that only the nodes of one
  /// largest end component share.
  std::vector<StateId> find(const Monitor& monitor);

  [[nodiscard]] bool contains(StateId node) const { return moves_left_[node] > 0; }
  /// Whether the move is sure to stay within its end component.
  [[nodiscard]] bool stays(std::size_t move) const { return is_kept_[move]; }

 private:
  void drop(std::vector<std::size_t> moves);

  std::vector<StateId> sources_;
  std::vector<bool> is_kept_;
  std::vector<std::size_t> moves_left_;
  /// Pairs of a target and a move that can lead to it.
  std::vector<std::pair<StateId, std::size_t>> arrivals_;
};

}  // namespace standoff::stochastic
