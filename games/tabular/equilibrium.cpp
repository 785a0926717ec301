#include "games/tabular/equilibrium.hpp"

#include "games/common/resources.hpp"
#include "games/tabular/solved_turns.hpp"
#include "solvers/stochastic/reachability.hpp"

namespace standoff::tabular {
namespace {

double bytes_to_store(const stochastic::Game& model) {
  double numbers = 0;
  for (StateId state = 0; state < model.state_count(); ++state) {
    numbers += static_cast<double>(1 + model.stage(state).rows + model.stage(state).columns);
  }
  const double states = model.state_count();
  const double rows =
      model.terms().turns ? static_cast<double>(stochastic::Reachability(model).count()) : states;
  return sizeof(double) * (rows * numbers / states + states * model.terms().turns.value_or(1));
}

}  // namespace

StatedPlay play_of(const Equilibrium& equilibrium, const stochastic::Game& game, Player seat) {
  return {[&equilibrium, seat](const Moment& at, std::vector<double>& mix) {
            const std::span<const double> strategy = equilibrium.strategy(at.turn, at.state, seat);
            mix.assign(strategy.begin(), strategy.end());
          },
          game.terms().turns ? Basis::Turn : Basis::State};
}

StoredEquilibrium::StoredEquilibrium(const TabularGame& game, const stochastic::Settings& settings)
    : model_(game.model()) {
  require_memory("the equilibrium of " + game.legend().spec, bytes_to_store(model_),
                 "lower the turns or the number of states");
  layers_.resize(static_cast<std::size_t>(model_.terms().turns.value_or(1)));
  std::vector<double> strategy;
  const auto result = solve_turns(model_, settings, {}, [&](const stochastic::SolvedTurn& turn) {
    Layer& layer = layers_[static_cast<std::size_t>(turn.turn())];
    layer.starts.assign(model_.state_count(), kAbsent);
    for (StateId state = 0; state < model_.state_count(); ++state) {
      if (!turn.can_occur(state)) continue;
      layer.starts[state] = layer.numbers.size();
      layer.numbers.push_back(turn.value(state));
      for (const Player player : {Player::First, Player::Second}) {
        turn.copy_strategy(state, player, strategy);
        layer.numbers.insert(layer.numbers.end(), strategy.begin(), strategy.end());
      }
    }
    layer.numbers.shrink_to_fit();
  });
  start_ = result.bounds;
  gap_ = result.gap;
}

const StoredEquilibrium::Layer& StoredEquilibrium::layer_of(int turn) const {
  return layers_[model_.terms().turns ? static_cast<std::size_t>(turn) : 0];
}

bool StoredEquilibrium::can_occur(int turn, StateId state) const {
  return layer_of(turn).starts[state] != kAbsent;
}

double StoredEquilibrium::value(int turn, StateId state) const {
  if (turn == model_.terms().turns) return model_.terms().unfinished;
  const Layer& layer = layer_of(turn);
  return layer.numbers[layer.starts[state]];
}

std::span<const double> StoredEquilibrium::strategy(int turn, StateId state, Player player) const {
  const Layer& layer = layer_of(turn);
  const stochastic::Stage stage = model_.stage(state);
  return std::span(layer.numbers)
      .subspan(layer.starts[state] + 1 + (player == Player::First ? 0 : stage.rows),
               stage.actions(player));
}

}  // namespace standoff::tabular
