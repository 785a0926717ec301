#include "games/tabular/equilibrium.hpp"

#include <algorithm>

#include "games/common/resources.hpp"
#include "solvers/stochastic/reachability.hpp"
#include "solvers/stochastic/settings.hpp"
#include "solvers/stochastic/unlimited.hpp"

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

using stochastic::SolvedTurn;
using stochastic::StateId;

/// Lets a solution without turns be read like the only turn of one with them.
class EveryTurn final : public SolvedTurn {
 public:
  EveryTurn(const stochastic::Game& game, const stochastic::UnlimitedResult& result)
      : game_(game), result_(result) {}

  [[nodiscard]] int turn() const override { return 0; }
  [[nodiscard]] bool can_occur(StateId /*state*/) const override { return true; }
  [[nodiscard]] double value(StateId state) const override { return result_.values[state]; }
  [[nodiscard]] Bounds bounds(StateId state) const override { return result_.bounds[state]; }
  void copy_strategy(StateId state, Player player, std::vector<double>& target) const override {
    const std::span<const double> strategy = result_.profile.strategy(state, player);
    target.assign(strategy.begin(), strategy.end());
  }
  [[nodiscard]] matrix::Matrix payoffs(StateId state) const override {
    return stochastic::stage_payoffs(game_, result_.values, state);
  }

 private:
  const stochastic::Game& game_;
  const stochastic::UnlimitedResult& result_;
};

}  // namespace

Policy play_of(const Equilibrium& equilibrium, const stochastic::Game& game, Player seat) {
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
  tolerance_ = tolerance_for(model_, settings, result);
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

stochastic::InductionResult solve_turns(const stochastic::Game& game,
                                        const stochastic::Settings& settings,
                                        std::span<const StateId> watched,
                                        const std::function<void(const SolvedTurn&)>& observer) {
  if (game.terms().turns) return stochastic::solve_by_induction(game, settings, observer);
  const auto result = stochastic::solve_unlimited(game, settings, watched);
  observer(EveryTurn(game, result));
  const StateId start = game.terms().start;
  return {.value = result.values[start],
          .bounds = result.bounds[start],
          .gap = result.gap,
          .states = game.state_count(),
          .rungs = result.rungs,
          .rounding = stochastic::rounding_without_limit(game, result.bounds)};
}

double tolerance_for(const stochastic::Game& game, const stochastic::Settings& settings,
                     const stochastic::InductionResult& result) {
  return settings.tolerance.value_or(std::max(gap_to_aim_for(game, settings), result.rounding));
}

}  // namespace standoff::tabular
