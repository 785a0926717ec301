#include "games/balance/uses.hpp"

#include <algorithm>
#include <numeric>

#include "solvers/markov/sparse_chain.hpp"

namespace standoff::balance {
namespace {

using stochastic::StateId;

class UseCounter {
 public:
  UseCounter(const tabular::TabularGame& game, const Both<tabular::Policy>& policies,
             const Monitor& monitor)
      : game_(game), model_(game.model()), policies_(policies), monitor_(monitor) {
    for (const Player seat : kPlayers) uses_[seat].resize(game.legend(seat).actions.size());
  }

  Both<std::vector<double>> with_turns(int turns) && {
    std::vector<double> chances(model_.state_count());
    chances[model_.terms().start] = 1;
    for (int turn = 0; turn < turns; ++turn) {
      monitor_.check_in();
      std::vector<double> later(chances.size());
      for (StateId state = 0; state < chances.size(); ++state) {
        const double here = chances[state];
        if (here == 0) continue;
        for (const Player seat : kPlayers) {
          for (std::size_t action = 0; const double share : strategy_at(turn, state, seat))
            uses_[seat][game_.legend_index(state, seat, action++)] += here * share;
        }
        for_each_step(turn, state, [&](StateId next, double chance) {
          if (stochastic::is_state(next)) later[next] += here * chance;
        });
      }
      chances = std::move(later);
    }
    return std::move(uses_);
  }

  Both<std::vector<double>> without_turns() && {
    const std::vector<StateId> states = states_in_play();
    std::vector<std::size_t> nodes(model_.state_count());
    for (std::size_t node = 0; node < states.size(); ++node) nodes[states[node]] = node;
    const double discount = model_.terms().discount;
    markov::SparseChain chain;
    chain.reset(states.size());
    for (const StateId state : states) {
      double stop = 1 - discount;
      for_each_step(0, state, [&](StateId next, double chance) {
        if (stochastic::is_state(next)) {
          chain.add(nodes[next], discount * chance);
        } else {
          stop += discount * chance;
        }
      });
      chain.end_row(stop);
    }
    for (const Player seat : kPlayers) count_on_chain(chain, states, seat);
    return std::move(uses_);
  }

 private:
  /// It lives until the next call for that seat.
  std::span<const double> strategy_at(int turn, StateId state, Player seat) {
    policies_[seat].mix({turn, state}, mixes_[seat]);
    return mixes_[seat];
  }

  template <class Visit>
  void for_each_step(int turn, StateId state, Visit visit) {
    const stochastic::Stage stage = model_.stage(state);
    const std::span<const double> rows = strategy_at(turn, state, Player::First);
    const std::span<const double> columns = strategy_at(turn, state, Player::Second);
    for (std::size_t row = 0; row < stage.rows; ++row) {
      for (std::size_t column = 0; rows[row] > 0 && column < stage.columns; ++column) {
        model_.for_each_outcome(stage.at(row, column), [&](const stochastic::Outcome& outcome) {
          const double chance = rows[row] * columns[column] * outcome.chance;
          if (chance > 0) visit(outcome.next, chance);
        });
      }
    }
  }

  /// The start comes first.
  std::vector<StateId> states_in_play() {
    std::vector<StateId> states{model_.terms().start};
    std::vector<bool> is_seen(model_.state_count());
    is_seen[states.front()] = true;
    for (std::size_t index = 0; index < states.size(); ++index) {
      for_each_step(0, states[index], [&](StateId next, double /*chance*/) {
        if (!stochastic::is_state(next) || is_seen[next]) return;
        is_seen[next] = true;
        states.push_back(next);
      });
    }
    return states;
  }

  void count_on_chain(markov::SparseChain& chain, std::span<const StateId> states, Player seat) {
    std::vector<std::vector<std::pair<std::size_t, double>>> by_action(uses_[seat].size());
    for (std::size_t node = 0; node < states.size(); ++node) {
      const std::span<const double> strategy = strategy_at(0, states[node], seat);
      for (std::size_t action = 0; action < strategy.size(); ++action) {
        if (strategy[action] > 0)
          by_action[game_.legend_index(states[node], seat, action)].emplace_back(node,
                                                                                 strategy[action]);
      }
    }
    for (std::size_t action = 0; action < by_action.size(); ++action) {
      if (by_action[action].empty()) continue;
      monitor_.check_in();
      std::vector<double> gains(states.size());
      for (const auto& [node, share] : by_action[action]) gains[node] = share;
      uses_[seat][action] = std::max(0.0, chain.totals(gains, 0, monitor_).front());
    }
  }

  const tabular::TabularGame& game_;
  const stochastic::Game& model_;
  const Both<tabular::Policy>& policies_;
  const Monitor& monitor_;
  Both<std::vector<double>> mixes_;
  Both<std::vector<double>> uses_;
};

}  // namespace

Both<std::vector<double>> count_uses(const tabular::TabularGame& game,
                                     const Both<tabular::Policy>& policies,
                                     const Monitor& monitor) {
  const std::optional<int> turns = game.model().terms().turns;
  UseCounter counter(game, policies, monitor);
  return turns ? std::move(counter).with_turns(*turns) : std::move(counter).without_turns();
}

void add_uses(std::vector<Action>& actions, std::span<const double> uses) {
  constexpr double kEndless = 1e10;
  const double total = std::accumulate(uses.begin(), uses.end(), 0.0);
  for (std::size_t index = 0; index < actions.size(); ++index) {
    actions[index].uses = uses[index] < kEndless ? uses[index] : kInfinity;
    actions[index].share = total > 0 ? uses[index] / total : 0;
  }
}

}  // namespace standoff::balance
