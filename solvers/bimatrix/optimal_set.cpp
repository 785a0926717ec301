#include "solvers/bimatrix/optimal_set.hpp"

#include <algorithm>

#include "solvers/bimatrix/linear_system.hpp"

namespace standoff::bimatrix {
namespace {

std::vector<bool> best_replies(const Payoffs& payoffs, const Strategy& opponents) {
  const std::vector<mpq_class> earned = payoffs.against(opponents);
  const mpq_class best = std::ranges::max(earned);
  std::vector<bool> is_best;
  for (const mpq_class& payoff : earned) is_best.push_back(payoff == best);
  return is_best;
}

}  // namespace

// Two optimal strategies differ by something on the best replies that sums to zero and changes
// nothing against the opponent's actions in use.
bool is_only_optimum(const Game& game, const Profile& equilibrium, Player player,
                     const Monitor& monitor) {
  const Payoffs& payoffs = game.payoffs[player];
  const Strategy& opponents = equilibrium[other(player)];
  const std::vector<bool> is_best = best_replies(payoffs, opponents);
  const auto unknowns = static_cast<std::size_t>(std::count(is_best.begin(), is_best.end(), true));
  LinearSystem system(unknowns);
  system.add(std::vector<mpq_class>(unknowns + 1, 1));
  for (std::size_t reply = 0; reply < opponents.size() && !system.is_determined(); ++reply) {
    if (opponents[reply] == 0) continue;
    monitor.check_in();
    std::vector<mpq_class> terms;
    for (std::size_t action = 0; action < is_best.size(); ++action) {
      if (is_best[action]) terms.push_back(payoffs(action, reply));
    }
    terms.emplace_back(0);
    system.add(terms);
  }
  return system.is_determined();
}

Face optimal_face(const Game& game, const Profile& equilibrium, Player player,
                  const Monitor& monitor) {
  Face face(game, player);
  const Strategy& opponents = equilibrium[other(player)];
  const std::vector<bool> is_best = best_replies(game.payoffs[player], opponents);
  for (std::size_t action = 0; action < is_best.size(); ++action) {
    if (!is_best[action]) face.confine_to(first_label(game, player) + action, monitor);
  }
  for (std::size_t reply = 0; reply < opponents.size(); ++reply) {
    if (opponents[reply] > 0) face.confine_to(first_label(game, other(player)) + reply, monitor);
  }
  return face;
}

}  // namespace standoff::bimatrix
