#include "games/custom/lua/replay.hpp"

#include "games/tabular/exploit/leaks.hpp"

namespace standoff::lua {

std::vector<JudgedTurn> judge_game(const ArenaGame& game, const arena::Histories& histories) {
  const stochastic::Game& model = game.model().model();
  const tabular::Equilibrium& equilibrium = game.solved();
  const double rounding = 1e-9 * model.payoff_scale() + 2 * equilibrium.gap();
  std::vector<JudgedTurn> turns;
  for (const PlayedTurn& played : retrace(model, histories)) {
    const tabular::Moment moment{static_cast<int>(turns.size()), played.state};
    JudgedTurn& turn = turns.emplace_back(JudgedTurn{played});
    for (std::size_t seat = 0; seat < 2; ++seat) {
      const auto player = static_cast<Player>(seat);
      const std::span<const double> replies =
          equilibrium.strategy(moment.turn, moment.state, other(player));
      double cost = 0;
      for (std::size_t reply = 0; reply < replies.size(); ++reply) {
        cost += replies[reply] *
                loss_of_move(model, equilibrium, player, moment, played.actions[seat], reply);
      }
      turn.costs[seat] = cost > rounding ? cost : 0;
    }
  }
  return turns;
}

}  // namespace standoff::lua
