#include "games/matrix/solution.hpp"

#include <utility>

#include "games/common/input_error.hpp"
#include "solvers/bimatrix/extreme.hpp"
#include "solvers/bimatrix/minimax.hpp"
#include "solvers/bimatrix/optimal_set.hpp"

namespace standoff::matrix_game {
namespace {

Equilibrium exact_equilibrium(const bimatrix::Game& model, Profile strategies) {
  const auto [first, second] = model.expected(strategies);
  return {std::move(strategies), {{first, first}, {second, second}}};
}

bimatrix::Minimax most_entropy_minimax(const bimatrix::Game& model, bimatrix::Settings settings) {
  const bool insists = std::exchange(settings.exact, true);
  const Profile known = solve_minimax(model.payoffs.first, settings).strategies;
  bimatrix::Minimax found = judge(
      model.payoffs.first, {most_entropy_strategy(model, known, Player::First, settings.monitor),
                            most_entropy_strategy(model, known, Player::Second, settings.monitor)});
  if (insists && !found.is_exact())
    throw InputError("the strategies of most entropy are no simple fractions; leave out --exact");
  return found;
}

void add_minimax(const bimatrix::Game& model, const mpq_class& sum, Solution& solution) {
  const SolveRequest& request = solution.request;
  bimatrix::Minimax found = request.most_entropy
                                ? most_entropy_minimax(model, request.settings)
                                : solve_minimax(model.payoffs.first, request.settings);
  solution.equilibria.push_back(
      {std::move(found.strategies),
       {{found.lower, found.upper}, {sum - found.upper, sum - found.lower}}});
  solution.action_payoffs = std::move(found.action_payoffs);
  for (mpq_class& payoff : solution.action_payoffs.second) payoff += sum;
}

void add_equilibria(const bimatrix::Game& model, Solution& solution) {
  const SolveRequest& request = solution.request;
  std::vector<Equilibrium>& equilibria = solution.equilibria;
  if (request.all) {
    for (Profile& profile : extreme_equilibria(model, request.settings)) {
      request.settings.monitor.check_in();
      equilibria.push_back(exact_equilibrium(model, std::move(profile)));
    }
  } else if (model.constant_sum) {
    return add_minimax(model, *model.constant_sum, solution);
  } else {
    equilibria.push_back(exact_equilibrium(model, find_equilibrium(model, request.settings)));
  }
  for (const Player player : kPlayers) {
    solution.action_payoffs[player] =
        model.payoffs[player].against(equilibria.front().strategies[other(player)]);
  }
}

}  // namespace

Solution solve(const MatrixGame& game, const SolveRequest& request) {
  const bimatrix::Game& model = game.model;
  if (!model.constant_sum && request.settings.method == matrix::Method::Glpk) {
    throw InputError("{} is general-sum, which is no linear programme; leave out --solver glpk",
                     game.spec);
  }
  if (!model.constant_sum && request.most_entropy) {
    throw InputError(
        "{} is general-sum, so it has no optimal strategies to choose among; leave out "
        "--most-entropy",
        game.spec);
  }
  constexpr std::size_t kMostCellsForGlpk = 1'000'000;
  if (model.payoffs.first.size() > kMostCellsForGlpk &&
      request.settings.method == matrix::Method::Glpk) {
    throw InputError("{} has over 1,000,000 cells, too many for GLPK; leave out --solver glpk",
                     game.spec);
  }
  Solution solution{request};
  solution.tolerance = request.settings.tolerance.value_or(usual_tolerance(model.payoffs.first));
  try {
    add_equilibria(model, solution);
  } catch (const bimatrix::TooLarge& error) {
    throw InputError("{} has {}; leave out {}", game.spec, error.what(),
                     request.all            ? "--all to get one"
                     : request.most_entropy ? "--most-entropy"
                                            : "--exact to get proven bounds");
  }
  return solution;
}

}  // namespace standoff::matrix_game
