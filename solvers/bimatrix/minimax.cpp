#include "solvers/bimatrix/minimax.hpp"

#include <algorithm>

#include "solvers/bimatrix/face.hpp"
#include "solvers/bimatrix/snap.hpp"
#include "solvers/matrix/dense/dense_simplex.hpp"
#include "solvers/matrix/glpk.hpp"
#include "solvers/matrix/ladder.hpp"

namespace standoff::bimatrix {
namespace {

matrix::Proposal propose(const Payoffs& payoffs, const Settings& settings) {
  const matrix::Matrix unit = payoffs.normalised();
  if (payoffs.size() <= kSmallGame) {
    constexpr double kGap = 1e-11;
    matrix::Ladder ladder(settings.method);
    const matrix::Equilibrium& found = ladder.solve(unit, matrix::Accuracy::aiming_at(kGap, 1));
    return {found.row, found.column};
  }
  if (settings.method == matrix::Method::Glpk) {
    matrix::Proposal found{std::vector<double>(unit.rows()), std::vector<double>(unit.columns())};
    if (solve_with_glpk(unit, matrix::GlpkArithmetic::Floating, found.row, found.column)) {
      matrix::make_probabilities(found.row);
      matrix::make_probabilities(found.column);
      return found;
    }
  }
  return solve_dense(unit, settings.instruction_set, settings.monitor);
}

using Actions = Both<std::vector<std::size_t>>;

/// An exact equilibrium of the game in which the players have only some actions.
Profile solve_part(const Payoffs& payoffs, const Actions& actions, const Monitor& monitor) {
  ExactMatrix entries(actions.first.size(), actions.second.size());
  for (std::size_t i = 0; i < entries.rows(); ++i) {
    for (std::size_t j = 0; j < entries.columns(); ++j) {
      entries(i, j) = payoffs(actions.first[i], actions.second[j]);
    }
  }
  const Game part = Game::zero_sum(std::move(entries));
  Profile whole{Strategy(payoffs.actions()), Strategy(payoffs.replies())};
  for (const Player player : kPlayers) {
    Face polytope(part, player);
    polytope.minimise_opponents_payoff(monitor);
    const Strategy strategy = polytope.strategy().value_or(Strategy());
    for (std::size_t k = 0; k < strategy.size(); ++k) {
      whole[player][actions[player][k]] = strategy[k];
    }
  }
  return whole;
}

/// Solves the game among the actions in use, and adds those that would do better, until none
/// would. Empty if that part grows too large.
std::optional<Profile> pivot_exactly(const Game& game, Profile profile, const Monitor& monitor) {
  Actions actions;
  for (const Player player : kPlayers) {
    for (std::size_t action = 0; action < game.actions(player); ++action) {
      if (profile[player][action] > 0) actions[player].push_back(action);
    }
  }
  while (actions.first.size() * actions.second.size() <= kMostPivotedExactly) {
    profile = solve_part(game.payoffs.first, actions, monitor);
    const Both<mpq_class> values = game.expected(profile);
    bool is_solved = true;
    for (const Player player : kPlayers) {
      std::vector<mpq_class> earned = game.payoffs[player].against(profile[other(player)]);
      // Each round starts afresh, so the part should grow by a fixed share.
      for (std::size_t room = actions[player].size() / 3 + 4; room > 0; --room) {
        const auto best = std::ranges::max_element(earned);
        if (*best <= values[player]) break;
        actions[player].push_back(static_cast<std::size_t>(best - earned.begin()));
        *best = values[player];
        is_solved = false;
      }
    }
    if (is_solved) return profile;
  }
  return std::nullopt;
}

constexpr double kUsualGap = 1e-9;

/// An answer in doubles will do if its gap is below this.
double aim_of(const Payoffs& payoffs, const Settings& settings) {
  if (settings.exact || payoffs.size() <= kSmallGame) return 0;
  if (settings.tolerance) return *settings.tolerance;
  // Where exactness is affordable, one huge payoff is no excuse for a wide gap.
  const double usual = usual_tolerance(payoffs);
  return payoffs.size() <= kMostPivotedExactly ? std::min(usual, kUsualGap) : usual;
}

}  // namespace

double usual_tolerance(const Payoffs& payoffs) {
  const double range = nearest(payoffs.most() - payoffs.least());
  const double largest = std::max(-nearest(payoffs.least()), nearest(payoffs.most()));
  return std::max(kUsualGap * (range > 0 && range < 1 ? range : 1), 1e-14 * largest);
}

Minimax judge(const Payoffs& payoffs, Profile strategies) {
  mpq_class lower = payoffs.secured_by(strategies.first);
  mpq_class upper = std::ranges::max(payoffs.against(strategies.second));
  return {std::move(strategies), std::move(lower), std::move(upper)};
}

Minimax solve_minimax(const Payoffs& payoffs, const Settings& settings) {
  const matrix::Proposal proposal = propose(payoffs, settings);
  Minimax found = judge(payoffs, {strategy_of(proposal.row), strategy_of(proposal.column)});
  if (found.is_exact() || enclose(found.lower, found.upper).width() < aim_of(payoffs, settings)) {
    return found;
  }

  const Game game = Game::against_enemy(payoffs);
  std::optional<Profile> exact = snap_to_equilibrium(game, found.strategies, settings.monitor);
  if (!exact) exact = pivot_exactly(game, found.strategies, settings.monitor);
  if (exact) return judge(payoffs, std::move(*exact));
  if (settings.exact) throw TooLarge("too many near ties to be solved exactly");
  return found;
}

}  // namespace standoff::bimatrix
