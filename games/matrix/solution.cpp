#include "games/matrix/solution.hpp"

#include "games/common/input_error.hpp"
#include "solvers/bimatrix/extreme.hpp"
#include "solvers/bimatrix/minimax.hpp"

namespace standoff::matrix_game {
namespace {

Equilibrium exact_equilibrium(const bimatrix::Game& model, Profile strategies) {
  const auto [first, second] = model.expected(strategies);
  return {std::move(strategies), {{first, first}, {second, second}}};
}

Equilibrium minimax_equilibrium(const bimatrix::Payoffs& payoffs, const mpq_class& sum,
                                const bimatrix::Settings& settings) {
  bimatrix::Minimax found = solve_minimax(payoffs, settings);
  return {std::move(found.strategies),
          {{found.lower, found.upper}, {sum - found.upper, sum - found.lower}}};
}

std::vector<Equilibrium> find_equilibria(const bimatrix::Game& model, const SolveRequest& request) {
  std::vector<Equilibrium> equilibria;
  if (request.all) {
    for (Profile& profile : extreme_equilibria(model, request.settings)) {
      request.settings.monitor.check_in();
      equilibria.push_back(exact_equilibrium(model, std::move(profile)));
    }
  } else if (model.constant_sum) {
    equilibria.push_back(
        minimax_equilibrium(model.payoffs.first, *model.constant_sum, request.settings));
  } else {
    equilibria.push_back(exact_equilibrium(model, find_equilibrium(model, request.settings)));
  }
  return equilibria;
}

}  // namespace

Solution solve(const MatrixGame& game, const SolveRequest& request) {
  const bimatrix::Game& model = game.model;
  if (!model.constant_sum && request.settings.method == matrix::Method::Glpk) {
    throw InputError("{} is general-sum, which is no linear programme; leave out --solver glpk",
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
    solution.equilibria = find_equilibria(model, request);
  } catch (const bimatrix::TooLarge& error) {
    throw InputError("{} has {}; leave out {}", game.spec, error.what(),
                     request.all ? "--all to get one" : "--exact to get proven bounds");
  }
  for (const Player player : kPlayers) {
    solution.action_payoffs[player] =
        model.payoffs[player].against(solution.equilibria.front().strategies[other(player)]);
  }
  return solution;
}

}  // namespace standoff::matrix_game
