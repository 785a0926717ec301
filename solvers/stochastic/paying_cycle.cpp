#include "solvers/stochastic/paying_cycle.hpp"

#include <algorithm>
#include <cmath>
#include <deque>

#include "solvers/stochastic/components.hpp"
#include "solvers/stochastic/unlimited.hpp"

namespace standoff::stochastic {
namespace {

/// The steps by which the players together can stay in an end component.
class EndlessPlay {
 public:
  /// Only the states for which `is_open` holds may be used.
  EndlessPlay(const Game& game, const std::vector<bool>& is_open, const Monitor& monitor)
      : game_(game), components_(game.state_count()), first_move_{0} {
    std::vector<StateId> targets;
    for (StateId state = 0; state < game.state_count(); ++state) {
      const std::span<const Transition> cells = game.stage(state).transitions();
      for (std::size_t cell = 0; is_open[state] && cell < cells.size(); ++cell) {
        targets.clear();
        game.for_each_outcome(cells[cell],
                              [&](const Outcome& outcome) { targets.push_back(outcome.next); });
        if (!std::ranges::all_of(targets, is_state)) continue;
        components_.add_move(state, targets);
        cell_of_move_.push_back(cell);
      }
      first_move_.push_back(cell_of_move_.size());
    }
    components_.find(monitor);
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
  template <class Visit>
  void for_each_step(StateId state, Visit visit) const {
    const Stage stage = game_.stage(state);
    for (std::size_t move = first_move_[state]; move < first_move_[state + 1]; ++move) {
      if (!components_.stays(move)) continue;
      const std::size_t cell = cell_of_move_[move];
      game_.for_each_outcome(stage.cells[cell], [&](const Outcome& outcome) {
        visit(CycleStep{state, cell / stage.columns, cell % stage.columns, outcome.reward},
              outcome.next);
      });
    }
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
  EndComponents components_;
  std::vector<std::size_t> first_move_;
  std::vector<std::size_t> cell_of_move_;
};

}  // namespace

bool can_pay_for_ever(const Game& game, const Monitor& monitor) {
  const bool only_endings_pay = std::isfinite(game.payoff_range().width());
  if (game.terms().turns || game.terms().discount < 1 || only_endings_pay) return false;
  const Components components(game);
  std::vector<bool> is_on_cycle(game.state_count());
  for (std::size_t index = 0; index < components.count(); ++index) {
    for (const StateId state : components.states(index))
      is_on_cycle[state] = components.is_cyclic(index);
  }
  return !EndlessPlay(game, is_on_cycle, monitor).paying_cycle().empty();
}

std::vector<CycleStep> find_unbounded_cycle(const Game& game, const Settings& settings) {
  if (!can_pay_for_ever(game, settings.monitor)) return {};
  // Endless gains have floors too, which are huge.
  const double too_wide = 1e6 * game.payoff_scale();
  std::vector<bool> is_unbounded;
  for (const Bounds& bounds : solve_unlimited(game, settings).bounds)
    is_unbounded.push_back(bounds.width() > too_wide);
  return EndlessPlay(game, is_unbounded, settings.monitor).paying_cycle();
}

}  // namespace standoff::stochastic
