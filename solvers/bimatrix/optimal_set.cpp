#include "solvers/bimatrix/optimal_set.hpp"

#include <algorithm>
#include <numeric>

#include "solvers/bimatrix/linear_system.hpp"
#include "solvers/lp/program.hpp"
#include "solvers/matrix/dense/dense_simplex.hpp"
#include "solvers/matrix/max_entropy.hpp"

namespace standoff::bimatrix {
namespace {

std::vector<bool> best_replies(const Payoffs& payoffs, const Strategy& opponents) {
  const std::vector<mpq_class> earned = payoffs.against(opponents);
  const mpq_class best = std::ranges::max(earned);
  std::vector<bool> is_best;
  for (const mpq_class& payoff : earned) is_best.push_back(payoff == best);
  return is_best;
}

void require_room_for_ties(const Game& game) {
  if (game.payoffs.first.size() > kMostPayoffsWithTies)
    throw TooLarge("several optimal strategies and more than 40,000 cells");
}

mpq_class payoff_against(const Payoffs& payoffs, std::size_t action, const Strategy& opponents) {
  mpq_class sum;
  for (std::size_t reply = 0; reply < opponents.size(); ++reply) {
    if (opponents[reply] != 0) sum += opponents[reply] * payoffs(action, reply);
  }
  return sum;
}

/// By how much the mix does better than the action, against each reply.
std::vector<mpq_class> advantages_of(const Payoffs& payoffs, const Strategy& mix,
                                     std::size_t action) {
  std::vector<mpq_class> advantages = payoffs.opposed().against(mix);
  for (std::size_t reply = 0; reply < advantages.size(); ++reply)
    advantages[reply] = -advantages[reply] - payoffs(action, reply);
  return advantages;
}

bool dominates_singly(const Payoffs& payoffs, std::size_t better, std::size_t worse) {
  bool is_ever_better = false;
  for (std::size_t reply = 0; reply < payoffs.replies(); ++reply) {
    if (payoffs.prefers(worse, better, reply)) return false;
    is_ever_better = is_ever_better || payoffs.prefers(better, worse, reply);
  }
  return is_ever_better;
}

/// Of the mixes that are nowhere worse than the action, the one that is best in total.
Strategy best_safe_substitute(const Payoffs& payoffs, std::size_t action, const Monitor& monitor) {
  lp::Program<mpq_class> program;
  program.rows.resize(payoffs.replies());
  program.rows.push_back({.bound = 1, .is_equation = true});
  for (std::size_t rival = 0; rival < payoffs.actions(); ++rival) {
    program.add({});
    program.rows.back().terms.emplace_back(rival, 1);
    for (std::size_t reply = 0; reply < payoffs.replies(); ++reply) {
      const mpq_class loss = payoffs(action, reply) - payoffs(rival, reply);
      if (loss != 0) program.rows[reply].terms.emplace_back(rival, loss);
      program.variables.back().gain -= loss;
    }
  }
  const auto solution = lp::solve(program, monitor);
  return solution ? solution->values : pure_strategy(action, payoffs.actions());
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

// An unused action comes into use once its gain makes it a best reply to every optimal strategy of
// the opponent (Goldman and Tucker, "Theory of linear programming", 1956). So its shortfall is the
// most that it loses against one of those.
Both<std::vector<Role>> find_roles(const Game& game, const Profile& equilibrium,
                                   const Monitor& monitor) {
  const Both<mpq_class> values = game.expected(equilibrium);
  Both<std::vector<Role>> roles;
  for (const Player player : kPlayers) {
    const std::vector<mpq_class> earned = game.payoffs[player].against(equilibrium[other(player)]);
    for (std::size_t action = 0; action < earned.size(); ++action) {
      const mpq_class& share = equilibrium[player][action];
      roles[player].push_back({share, share, values[player] - earned[action]});
    }
  }
  for (const Player player : kPlayers) {
    if (is_only_optimum(game, equilibrium, player, monitor)) continue;
    require_room_for_ties(game);
    Face face = optimal_face(game, equilibrium, player, monitor);
    const auto vertex = [&] { return face.strategy().value_or(equilibrium[player]); };
    for (std::size_t action = 0; action < game.actions(player); ++action) {
      const Label label = first_label(game, player) + action;
      if (face.is_confined_to(label)) continue;
      face.minimise(label, monitor);
      roles[player][action].least_share = vertex()[action];
      face.maximise(label, monitor);
      roles[player][action].most_share = vertex()[action];
    }
    const Player rival = other(player);
    for (std::size_t reply = 0; reply < game.actions(rival); ++reply) {
      const Label label = first_label(game, rival) + reply;
      if (face.is_confined_to(label)) continue;
      face.maximise(label, monitor);
      roles[rival][reply].shortfall =
          values[rival] - payoff_against(game.payoffs[rival], reply, vertex());
    }
  }
  return roles;
}

Strategy most_entropy_strategy(const Game& game, const Profile& equilibrium, Player player,
                               const Monitor& monitor) {
  constexpr double kError = 1e-8;
  if (is_only_optimum(game, equilibrium, player, monitor)) return equilibrium[player];
  require_room_for_ties(game);
  // Only best replies can be in use. Leaving out the rest is exact, and saves time.
  const Payoffs& payoffs = game.payoffs[player];
  const std::vector<bool> is_best = best_replies(payoffs, equilibrium[other(player)]);
  std::vector<std::size_t> candidates;
  for (std::size_t action = 0; action < is_best.size(); ++action) {
    if (is_best[action]) candidates.push_back(action);
  }
  ExactMatrix entries(candidates.size(), payoffs.replies());
  for (std::size_t row = 0; row < entries.rows(); ++row) {
    for (std::size_t reply = 0; reply < entries.columns(); ++reply)
      entries(row, reply) = payoffs(candidates[row], reply);
  }
  const std::vector<double> found =
      max_entropy_strategy(Payoffs(std::move(entries), Player::First).normalised(), monitor);

  Strategy rough(payoffs.actions());
  Strategy simple(payoffs.actions());
  for (std::size_t row = 0; row < found.size(); ++row) {
    rough[candidates[row]] = found[row];
    simple[candidates[row]] = fraction_near(found[row], kError);
  }
  const bool is_optimal = std::accumulate(simple.begin(), simple.end(), mpq_class(0)) == 1 &&
                          payoffs.secured_by(simple) == payoffs.secured_by(equilibrium[player]);
  return is_optimal ? simple : strategy_of(std::move(rough));
}

// The game of the other actions' advantages is worth more than 0 if a mix dominates strictly, and
// less if none dominates. Only a value of about 0 needs the exact programme.
std::optional<Strategy> find_dominator(const Payoffs& payoffs, const matrix::Matrix& normalised,
                                       std::size_t action, std::span<const double> preference,
                                       const Monitor& monitor) {
  constexpr double kRounding = 1e-12;
  const std::size_t count = payoffs.actions();
  std::optional<std::size_t> best;
  for (std::size_t rival = 0; rival < count; ++rival) {
    if ((!best || preference[rival] > preference[*best]) &&
        dominates_singly(payoffs, rival, action))
      best = rival;
  }
  if (best) return pure_strategy(*best, count);
  if (count < 3) return std::nullopt;

  // They are mapped to [0, 1], where no advantage is 1/2.
  matrix::Matrix advantages(count - 1, payoffs.replies());
  for (std::size_t row = 0; row < advantages.rows(); ++row) {
    for (std::size_t reply = 0; reply < advantages.columns(); ++reply) {
      advantages(row, reply) =
          (1 + normalised(row < action ? row : row + 1, reply) - normalised(action, reply)) / 2;
    }
  }
  matrix::Proposal found = solve_dense(advantages, available_instruction_sets().front(), monitor);
  if (guarantees(advantages, found.row, found.column).upper < 0.5 - kRounding) return std::nullopt;
  found.row.insert(found.row.begin() + static_cast<std::ptrdiff_t>(action), 0);
  Strategy mix = strategy_of(found.row);
  if (std::ranges::min(advantages_of(payoffs, mix, action)) > 0) return mix;
  mix = best_safe_substitute(payoffs, action, monitor);
  if (std::ranges::max(advantages_of(payoffs, mix, action)) == 0) return std::nullopt;
  return mix;
}

}  // namespace standoff::bimatrix
