#include "games/balance/spare.hpp"

#include <algorithm>
#include <deque>
#include <tuple>

#include "solvers/stochastic/builder.hpp"
#include "solvers/stochastic/paying_cycle.hpp"

namespace standoff::balance {
namespace {

/// Empty if that leaves the seat without an action in some state.
std::optional<stochastic::Game> game_without(const tabular::TabularGame& game, Player seat,
                                             const std::vector<bool>& is_dropped) {
  const stochastic::Game& model = game.model();
  stochastic::GameBuilder builder(model.terms());
  std::vector<stochastic::Transition> lotteries;
  while (lotteries.size() < model.lottery_count())
    lotteries.push_back(builder.add_lottery(model.lottery(lotteries.size())));
  std::vector<stochastic::Transition> cells;
  for (stochastic::StateId state = 0; state < model.state_count(); ++state) {
    const stochastic::Stage stage = model.stage(state);
    cells.clear();
    for (std::size_t cell = 0; cell < stage.transitions().size(); ++cell) {
      const std::size_t action =
          seat == Player::First ? cell / stage.columns : cell % stage.columns;
      if (is_dropped[game.legend_index(state, seat, action)]) continue;
      const stochastic::Transition old = stage.transitions()[cell];
      cells.push_back(old.is_lottery() ? lotteries[old.lottery()] : old);
    }
    if (cells.empty()) return std::nullopt;
    const std::size_t rows = seat == Player::First ? cells.size() / stage.columns : stage.rows;
    builder.add_state(rows, cells.size() / rows, cells);
  }
  return std::move(builder).build();
}

/// An optimal strategy of the whole game that lacks these actions, if one can be proven.
std::optional<tabular::Policy> play_without(const tabular::TabularGame& game,
                                            const tabular::Equilibrium& equilibrium, Player seat,
                                            const std::vector<bool>& is_dropped,
                                            const stochastic::Settings& settings) {
  const stochastic::Game& model = game.model();
  const std::optional<stochastic::Game> lean = game_without(game, seat, is_dropped);
  if (!lean || !find_unbounded_cycle(*lean, settings).empty()) return std::nullopt;
  // By turn, each state's probabilities from its start on.
  std::vector<std::vector<double>> layers(
      static_cast<std::size_t>(model.terms().turns.value_or(1)));
  std::vector<std::size_t> starts{0};
  for (stochastic::StateId state = 0; state < model.state_count(); ++state)
    starts.push_back(starts.back() + model.stage(state).actions(seat));

  const double slack = equilibrium.gap() + gap_to_aim_for(model, settings);
  bool is_as_good = true;
  std::vector<double> strategy;
  tabular::solve_turns(*lean, settings, {}, [&](const stochastic::SolvedTurn& turn) {
    std::vector<double>& layer = layers[static_cast<std::size_t>(turn.turn())];
    layer.resize(is_as_good ? starts.back() : 0);
    for (stochastic::StateId state = 0; is_as_good && state < model.state_count(); ++state) {
      if (!turn.can_occur(state)) continue;
      is_as_good = turn.bounds(state).seen_by(seat).lower >=
                   sign_of(seat) * equilibrium.value(turn.turn(), state) - slack;
      turn.copy_strategy(state, seat, strategy);
      for (std::size_t action = 0, kept = 0; kept < strategy.size(); ++action) {
        if (!is_dropped[game.legend_index(state, seat, action)])
          layer[starts[state] + action] = strategy[kept++];
      }
    }
  });
  if (!is_as_good) return std::nullopt;
  return tabular::Policy{[layers = std::move(layers), starts = std::move(starts)](
                             const tabular::Moment& at, std::vector<double>& mix) {
                           const double* const layer =
                               layers[static_cast<std::size_t>(at.turn)].data();
                           mix.assign(layer + starts[at.state], layer + starts[at.state + 1]);
                         },
                         tabular::Basis::Turn};
}

}  // namespace

// All candidates are tried together. A group that cannot be spared is tried in halves.
tabular::Policy leave_out_spare_actions(const tabular::TabularGame& game,
                                        const tabular::Equilibrium& equilibrium, Player seat,
                                        const stochastic::Settings& settings,
                                        std::span<Action> actions) {
  constexpr int kMostTrials = 24;
  const stochastic::Terms& terms = game.model().terms();
  const bool must_end = terms.turns || terms.discount < 1;
  std::vector<bool> is_dropped(actions.size());
  std::vector<std::size_t> candidates;
  for (std::size_t index = 0; index < actions.size(); ++index) {
    is_dropped[index] = must_end && actions[index].shortfall > 0;
    if (is_dropped[index]) actions[index].is_spare = true;
    if (!is_dropped[index] && actions[index].min_share == 0) candidates.push_back(index);
  }
  // The weakest go first, and of copies the later ones.
  std::ranges::sort(candidates, std::greater(), [&](std::size_t index) {
    const Action& action = actions[index];
    return std::tuple(action.shortfall, !action.dominated_by.empty(), -action.share, index);
  });

  tabular::Policy leanest = play_of(equilibrium, game.model(), seat);
  std::deque<std::span<const std::size_t>> groups;
  if (!candidates.empty()) groups.emplace_back(candidates);
  for (int trial = 0; trial < kMostTrials && !groups.empty(); ++trial) {
    const std::span<const std::size_t> group = groups.front();
    groups.pop_front();
    std::vector<bool> tried = is_dropped;
    for (const std::size_t index : group) tried[index] = true;
    if (std::optional<tabular::Policy> play =
            play_without(game, equilibrium, seat, tried, settings)) {
      leanest = std::move(*play);
      is_dropped = std::move(tried);
      for (const std::size_t index : group) actions[index].is_spare = true;
    } else if (group.size() == 1) {
      actions[group.front()].is_spare = false;
    } else {
      groups.push_front(group.subspan(group.size() / 2));
      groups.push_front(group.first(group.size() / 2));
    }
  }
  return leanest;
}

}  // namespace standoff::balance
