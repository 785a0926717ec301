#include "games/strategic/solution.hpp"

#include <algorithm>

#include "games/common/input_error.hpp"
#include "games/common/text.hpp"
#include "solvers/bimatrix/extreme.hpp"

namespace standoff::strategic {
namespace {

void add_pure_equilibria(const matrix_game::StrategicGame& game, Solution& solution) {
  std::size_t actions = 0;
  for (const matrix_game::Names& names : game.actions) actions += names.size();
  const std::size_t most =
      std::min(bimatrix::kMostEquilibria, bimatrix::kMostProbabilities / actions);
  const Monitor monitor = solution.request.context.monitor.part(0, 0);
  const std::vector<std::size_t> outcomes = pure_equilibria(game.model, most + 1, monitor);
  if (outcomes.size() > most)
    throw InputError("{} has more than {} pure equilibria, too many to list; ask for one",
                     game.spec, with_commas(most));
  for (const std::size_t outcome : outcomes) {
    monitor.check_in();
    solution.equilibria.push_back(equilibrium_at(game.model, outcome));
  }
  solution.pure_count = outcomes.size();
}

/// So many that a large game takes some seconds.
std::uint64_t usual_searches(const normal_form::Game& game, const Context& context) {
  constexpr double kWork = 2e7;
  const auto size = static_cast<double>(game.outcomes() * game.players() * game.players());
  return context.scaled(std::clamp(kWork / size, 20.0, 4000.0));
}

}  // namespace

mpq_class Solution::regret() const {
  mpq_class most = correlated ? correlated->judgement.regret() : 0;
  for (const normal_form::Equilibrium& equilibrium : equilibria)
    most = std::max(most, equilibrium.judgement.regret());
  return most;
}

Solution solve(const matrix_game::StrategicGame& game, const SolveRequest& request) {
  Solution solution{.request = request,
                    .tolerance = request.tolerance.value_or(usual_tolerance(game.model))};
  const normal_form::Settings settings{.tolerance = solution.tolerance,
                                       .seed = request.context.seed,
                                       .monitor = request.context.monitor};
  if (request.goal == Goal::Correlated || request.goal == Goal::Coarse) {
    using normal_form::Deviations;
    try {
      solution.correlated = best_correlated_equilibrium(
          game.model, request.goal == Goal::Coarse ? Deviations::Blind : Deviations::Informed,
          request.exact, settings);
    } catch (const bimatrix::TooLarge& error) {
      throw InputError("{} has {}, too many for a correlated equilibrium; leave out some actions",
                       game.spec, error.what());
    }
    return solution;
  }
  if (request.goal != Goal::One) add_pure_equilibria(game, solution);
  if (request.goal == Goal::All) {
    solution.searches = usual_searches(game.model, request.context);
    std::ranges::move(search_mixed_equilibria(game.model, solution.searches, kMostMixed, settings),
                      std::back_inserter(solution.equilibria));
  }
  if (request.goal != Goal::Pure && solution.equilibria.empty())
    solution.equilibria.push_back(find_equilibrium(game.model, settings));
  if (request.exact && solution.regret() > 0) {
    throw InputError(
        "no fractions were found for an equilibrium of {}, whose probabilities may be irrational "
        "or "
        "need large denominators; leave out --exact",
        game.spec);
  }
  return solution;
}

}  // namespace standoff::strategic
