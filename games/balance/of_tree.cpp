// With hidden information an action's worth depends on what its player believes, and so on the
// opponent's strategy. The findings are therefore about one equilibrium, at the keys that it
// reaches.
#include <algorithm>
#include <cmath>

#include "games/balance/uses.hpp"
#include "games/hidden/solution.hpp"

namespace standoff::balance {
namespace {

std::vector<Action> actions_in_play(const hidden::Game& game, const hidden::Solution& solution,
                                    Player seat) {
  // The gap leaves room for a loss of gap / reach at a key. Only a loss well beyond that is real.
  constexpr double kMargin = 10;
  const double noise = kMargin * std::max(solution.value.width(), 1e-12 * game.magnitude());
  const tables::Legend legend = game.legend(seat);
  const std::vector<std::vector<std::size_t>> columns = game.columns_in(legend);
  std::vector<Action> actions;
  for (const tables::ActionName& action : legend.actions)
    actions.push_back({.name = action.name, .shortfall = kInfinity});
  std::vector<double> uses(actions.size());

  const std::vector<hidden::SetInPlay> played = follow_profile(game, solution.strategies, seat);
  const extensive::Sets sets = game.tree.sets(seat);
  for (std::size_t set = 0; set < sets.size(); ++set) {
    const auto& [reach, values] = played[set];
    if (reach * game.magnitude() <= noise || values.empty()) continue;
    const double best = std::ranges::max(values);
    const std::span<const double> strategy = sets[set].in(solution.strategies[seat_of(seat)]);
    for (std::size_t index = 0; index < values.size(); ++index) {
      const std::size_t column = columns[game.names[seat_of(seat)][sets[set].name].menu][index];
      Action& action = actions[column];
      const bool is_played = strategy[index] * reach * game.magnitude() > noise;
      const double loss = best - values[index];
      const double shortfall = !is_played && loss * reach > noise ? loss : 0;
      if (is_played) uses[column] += reach * strategy[index];
      if (is_played) action.max_share = std::max(action.max_share, strategy[index]);
      if (shortfall >= action.shortfall) continue;
      action.shortfall = shortfall;
      action.nearest = shortfall > 0 ? game.key(seat, set) : "";
    }
  }
  add_uses(actions, uses);
  return actions;
}

}  // namespace

Balance of_tree(const hidden::Game& game, std::optional<double> tolerance, const Context& context) {
  const hidden::Solution solution = solve(game, {.settings = {.tolerance = tolerance,
                                                              .threads = context.threads,
                                                              .monitor = context.monitor,
                                                              .tries_for_exact = true}});
  return {.kind = Balance::Kind::Keys,
          .spec = game.spec,
          .title = game.title,
          .players = {game.players[0], game.players[1]},
          .actions = {actions_in_play(game, solution, Player::First),
                      actions_in_play(game, solution, Player::Second)},
          .value = solution.value,
          .reached_tolerance = solution.reached_tolerance(),
          .even = game.constant_sum.get_d() / 2,
          .magnitude = game.magnitude()};
}

}  // namespace standoff::balance
