#include "solvers/bimatrix/minimax.hpp"

#include <algorithm>
#include <numeric>

#include "solvers/bimatrix/face.hpp"
#include "solvers/bimatrix/linear_system.hpp"
#include "solvers/matrix/dense/dense_simplex.hpp"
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
  return solve_large_game(unit, settings.method, settings.instruction_set, settings.monitor);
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

struct Trade {
  Strategy strategy;
  mpq_class secured;
  mpq_class gain;
};

Payoffs with_shifted_rows(const Payoffs& payoffs, std::span<const mpq_class> gains,
                          const mpq_class& slope) {
  ExactMatrix entries(payoffs.actions(), payoffs.replies());
  for (std::size_t action = 0; action < entries.rows(); ++action) {
    const mpq_class shift = slope * gains[action];
    for (std::size_t reply = 0; reply < entries.columns(); ++reply) {
      entries(action, reply) = payoffs(action, reply) + shift;
    }
  }
  return {std::move(entries), Player::First};
}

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

double usual_tolerance(const Payoffs& payoffs) {
  const double range = nearest(payoffs.most() - payoffs.least());
  const double largest = std::max(-nearest(payoffs.least()), nearest(payoffs.most()));
  return std::max(kUsualGap * (range > 0 && range < 1 ? range : 1), 1e-14 * largest);
}

Minimax judge(const Payoffs& payoffs, Profile strategies) {
  Both<std::vector<mpq_class>> earned{payoffs.against(strategies.second),
                                      payoffs.opposed().against(strategies.first)};
  mpq_class lower = -*std::ranges::max_element(earned.second);
  mpq_class upper = *std::ranges::max_element(earned.first);
  return {std::move(strategies), std::move(lower), std::move(upper), std::move(earned)};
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

// The best gain is a concave, piecewise linear function of what is secured. A strategy that
// maximises secured + slope * gain lies on its graph, and is minimax in a game with shifted rows.
// Two such strategies, one on each side of the floor, close in until their chord is on the graph.

Strategy best_safe_response(const Payoffs& payoffs, std::span<const mpq_class> gains,
                            const Strategy& safest, const mpq_class& floor,
                            const Settings& settings) {
  constexpr int kMostSteps = 60;
  const auto trade_of = [&](const Strategy& strategy) {
    return Trade{strategy, payoffs.secured_by(strategy), expectation(strategy, gains)};
  };
  const auto best = static_cast<std::size_t>(std::ranges::max_element(gains) - gains.begin());
  Trade safe = trade_of(safest);
  Trade bold = trade_of(pure_strategy(best, gains.size()));
  if (bold.gain == safe.gain || safe.secured < floor) return safest;
  if (bold.secured >= floor) return bold.strategy;

  for (int step = 0; step < kMostSteps && bold.gain > safe.gain; ++step) {
    // Rounded, so that the digits of one step do not multiply those of the next.
    const mpq_class slope = nearest((safe.secured - bold.secured) / (bold.gain - safe.gain));
    Trade next = trade_of(
        solve_minimax(with_shifted_rows(payoffs, gains, slope), settings).strategies.first);
    const mpq_class above_chord = next.secured - safe.secured + slope * (next.gain - safe.gain);
    if (above_chord <= slope * usual_tolerance(payoffs)) break;
    (next.secured >= floor ? safe : bold) = std::move(next);
  }
  if (bold.gain <= safe.gain) return safe.strategy;

  const mpq_class share = (safe.secured - floor) / (safe.secured - bold.secured);
  for (std::size_t action = 0; action < gains.size(); ++action) {
    safe.strategy[action] += share * (bold.strategy[action] - safe.strategy[action]);
  }
  return safe.strategy;
}

std::optional<Profile> snap_to_equilibrium(const Game& game, const Profile& approximate,
                                           const Monitor& monitor) {
  const auto& [row, column] = approximate;
  Profile exact{snap_strategy(game.payoffs.second, row, column, monitor.part(0, 0.5)),
                snap_strategy(game.payoffs.first, column, row, monitor.part(0.5, 1))};
  if (!game.is_equilibrium(exact)) return std::nullopt;
  return exact;
}

}  // namespace standoff::bimatrix
