#include "solvers/stochastic/paying_cycle.hpp"

#include <algorithm>
#include <cmath>
#include <deque>

#include "solvers/stochastic/components.hpp"

namespace standoff::stochastic {
namespace {

/// Keeps the pairs of actions that are sure to stay within an end component.
class EndComponents {
 public:
  explicit EndComponents(const Game& game)
      : game_(game),
        moves_of_(game.state_count()),
        arrivals_(game.state_count()),
        left_(game.state_count()) {
    const Components components(game);
    for (std::size_t index = 0; index < components.count(); ++index) {
      if (!components.is_cyclic(index)) continue;
      for (const StateId state : components.states(index)) collect_moves(state);
    }
    while (drop_moves_that_leave()) {
    }
  }

  [[nodiscard]] std::vector<CycleStep> paying_cycle() const {
    std::vector<CycleStep> cycle;
    for (StateId state = 0; state < game_.state_count() && cycle.empty(); ++state) {
      for_each_step(state, [&](const CycleStep& step, StateId next) {
        if (step.reward == 0 || !cycle.empty()) return;
        cycle = shortest_path(next, state);
        cycle.insert(cycle.begin(), step);
      });
    }
    return cycle;
  }

 private:
  struct Move {
    StateId state;
    std::size_t cell;
    bool is_kept = true;
  };

  void collect_moves(StateId state) {
    const std::span<const Transition> cells = game_.stage(state).transitions();
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
      bool goes_on = true;
      game_.for_each_outcome(cells[cell],
                             [&](const Outcome& outcome) { goes_on &= is_state(outcome.next); });
      if (!goes_on) continue;
      game_.for_each_outcome(cells[cell], [&](const Outcome& outcome) {
        arrivals_[outcome.next].push_back(moves_.size());
      });
      moves_of_[state].push_back(moves_.size());
      moves_.push_back({state, cell});
      ++left_[state];
    }
  }

  template <class Visit>
  void for_each_step(StateId state, Visit visit) const {
    const Stage stage = game_.stage(state);
    for (const std::size_t index : moves_of_[state]) {
      if (!moves_[index].is_kept) continue;
      const std::size_t cell = moves_[index].cell;
      game_.for_each_outcome(stage.cells[cell], [&](const Outcome& outcome) {
        visit(CycleStep{state, cell / stage.columns, cell % stage.columns, outcome.reward},
              outcome.next);
      });
    }
  }

  bool drop_moves_that_leave() {
    std::vector<Edge> edges;
    for (StateId state = 0; state < game_.state_count(); ++state) {
      for_each_step(state,
                    [&](const CycleStep&, StateId next) { edges.emplace_back(state, next); });
    }
    const std::vector<StateId> component = number_components(game_.state_count(), edges);

    std::vector<std::size_t> doomed;
    for (StateId state = 0; state < game_.state_count(); ++state) {
      for (const std::size_t index : arrivals_[state]) {
        const Move& move = moves_[index];
        if (move.is_kept && component[move.state] != component[state]) doomed.push_back(index);
      }
    }
    const bool drops_any = !doomed.empty();
    // A state without moves dooms the moves into it, which saves a pass for each link of a chain.
    while (!doomed.empty()) {
      Move& move = moves_[doomed.back()];
      doomed.pop_back();
      if (!std::exchange(move.is_kept, false) || --left_[move.state] > 0) continue;
      doomed.insert(doomed.end(), arrivals_[move.state].begin(), arrivals_[move.state].end());
    }
    return drops_any;
  }

  [[nodiscard]] std::vector<CycleStep> shortest_path(StateId from, StateId to) const {
    std::vector<CycleStep> reached_by(game_.state_count(), {kEnd});
    for (std::deque<StateId> queue{from}; !queue.empty(); queue.pop_front()) {
      for_each_step(queue.front(), [&](const CycleStep& step, StateId next) {
        if (next == from || reached_by[next].state != kEnd) return;
        reached_by[next] = step;
        queue.push_back(next);
      });
    }
    std::vector<CycleStep> path;
    for (StateId state = to; state != from; state = path.back().state)
      path.push_back(reached_by[state]);
    std::ranges::reverse(path);
    return path;
  }

  const Game& game_;
  std::vector<Move> moves_;
  /// By state, as indices into `moves_`: its own, and those that can lead to it.
  std::vector<std::vector<std::size_t>> moves_of_;
  std::vector<std::vector<std::size_t>> arrivals_;
  std::vector<std::size_t> left_;
};

}  // namespace

std::vector<CycleStep> find_paying_cycle(const Game& game) {
  if (std::isfinite(game.payoff_range().width())) return {};  // Only endings pay.
  return EndComponents(game).paying_cycle();
}

}  // namespace standoff::stochastic
