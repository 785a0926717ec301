#include "solvers/bimatrix/snap.hpp"

#include <algorithm>
#include <numeric>

#include "solvers/bimatrix/linear_system.hpp"

namespace standoff::bimatrix {
namespace {

/// The indices, from that of the largest number down.
std::vector<std::size_t> ranked(const std::vector<mpq_class>& numbers) {
  std::vector<std::size_t> order(numbers.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, [&](auto a, auto b) { return numbers[a] > numbers[b]; });
  return order;
}

/// The unknowns are the opponent's payoff, then the probabilities in use. The opponent's actions
/// give equations, those in use first and then the best, until there are enough.
Strategy snap_strategy(const Payoffs& opponents, const Strategy& own, const Strategy& theirs,
                       const Monitor& monitor) {
  std::vector<std::size_t> support = ranked(own);
  std::erase_if(support, [&](std::size_t action) { return own[action] == 0; });
  std::vector<std::size_t> replies = ranked(opponents.against(own));
  std::ranges::stable_partition(replies, [&](std::size_t reply) { return theirs[reply] > 0; });

  LinearSystem system(support.size() + 1);
  std::vector<mpq_class> terms(support.size() + 2, 1);
  terms.front() = 0;
  system.add(terms);
  terms.front() = -1;
  terms.back() = 0;
  for (const std::size_t reply : replies) {
    if (system.is_determined()) break;
    monitor.check_in();
    for (std::size_t k = 0; k < support.size(); ++k) terms[k + 1] = opponents(reply, support[k]);
    system.add(terms);
  }

  const std::vector<mpq_class> solution = system.solve(monitor);
  Strategy exact(own.size());
  for (std::size_t k = 0; k < support.size(); ++k) exact[support[k]] = solution[k + 1];
  return exact;
}

}  // namespace

std::optional<Profile> snap_to_equilibrium(const Game& game, const Profile& approximate,
                                           const Monitor& monitor) {
  const auto& [row, column] = approximate;
  Profile exact{snap_strategy(game.payoffs.second, row, column, monitor.part(0, 0.5)),
                snap_strategy(game.payoffs.first, column, row, monitor.part(0.5, 1))};
  if (!game.is_equilibrium(exact)) return std::nullopt;
  return exact;
}

}  // namespace standoff::bimatrix
