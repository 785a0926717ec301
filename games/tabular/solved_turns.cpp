#include "games/tabular/solved_turns.hpp"

#include "solvers/stochastic/tolerance.hpp"
#include "solvers/stochastic/unlimited.hpp"

namespace standoff::tabular {
namespace {

using stochastic::SolvedTurn;
using stochastic::StateId;

/// Lets a solution without turns be read like the only turn of one with them.
class EveryTurn final : public SolvedTurn {
 public:
  EveryTurn(const stochastic::Game& game, const stochastic::UnlimitedResult& result)
      : game_(game), result_(result) {}

  [[nodiscard]] int turn() const override { return 0; }
  [[nodiscard]] bool can_occur(StateId /*state*/) const override { return true; }
  [[nodiscard]] double value(StateId state) const override { return bounds(state).middle(); }
  [[nodiscard]] Bounds bounds(StateId state) const override { return result_.bounds[state]; }
  void copy_strategy(StateId state, Player player, std::vector<double>& target) const override {
    const std::span<const double> strategy = result_.profile.strategy(state, player);
    target.assign(strategy.begin(), strategy.end());
  }
  [[nodiscard]] matrix::Matrix payoffs(StateId state) const override {
    return stochastic::stage_payoffs(game_, result_.bounds, state);
  }

 private:
  const stochastic::Game& game_;
  const stochastic::UnlimitedResult& result_;
};

}  // namespace

stochastic::InductionResult solve_turns(const stochastic::Game& game,
                                        const stochastic::Settings& settings,
                                        std::span<const StateId> watched,
                                        const std::function<void(const SolvedTurn&)>& observer) {
  if (game.terms().turns) return stochastic::solve_by_induction(game, settings, observer);
  const auto result = stochastic::solve_unlimited(game, settings, watched);
  observer(EveryTurn(game, result));
  const Bounds start = result.bounds[game.terms().start];
  return {start.middle(), start,
          result.gap,     game.state_count(),
          result.rungs,   stochastic::rounding_without_limit(game, result.bounds)};
}

}  // namespace standoff::tabular
