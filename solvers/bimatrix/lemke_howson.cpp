// The paths from different labels differ enormously in length, so each gets a budget of pivots and
// then the next has its turn.
#include "solvers/bimatrix/extreme.hpp"

#include <algorithm>
#include <bit>

#include "solvers/bimatrix/face.hpp"
#include "solvers/bimatrix/minimax.hpp"
#include "solvers/matrix/dense/dense_simplex.hpp"
#include "solvers/matrix/dense/tableau.hpp"

namespace standoff::bimatrix {
namespace {

std::vector<std::size_t> best_action_by_reply(const Payoffs& payoffs) {
  std::vector<std::size_t> best(payoffs.replies());
  for (std::size_t action = 1; action < payoffs.actions(); ++action) {
    for (std::size_t reply = 0; reply < best.size(); ++reply) {
      if (payoffs.prefers(action, best[reply], reply)) best[reply] = action;
    }
  }
  return best;
}

std::optional<Profile> first_pure_equilibrium(const Game& game) {
  const auto& [first, second] = game.payoffs;
  const std::vector<std::size_t> best_row = best_action_by_reply(first);
  const std::vector<std::size_t> best_column = best_action_by_reply(second);
  for (std::size_t row = 0; row < first.actions(); ++row) {
    for (std::size_t column = 0; column < second.actions(); ++column) {
      if (!first.prefers(best_row[column], row, column) &&
          !second.prefers(best_column[row], column, row)) {
        return Profile{pure_strategy(row, first.actions()),
                       pure_strategy(column, second.actions())};
      }
    }
  }
  return std::nullopt;
}

/// 1, 1, 2, 1, 1, 2, 4, ... for `attempt` from 1: within a logarithm of the best fixed budget
/// (Luby, Sinclair and Zuckerman, "Optimal speedup of Las Vegas algorithms", 1993).
std::size_t luby(std::size_t attempt) {
  while (!std::has_single_bit(attempt + 1)) attempt -= std::bit_floor(attempt) - 1;
  return (attempt + 1) / 2;
}

/// The whole polytope of face.hpp, in doubles.
class RoughPolytope {
 public:
  RoughPolytope(const Game& game, Player owner, InstructionSet set)
      : tableau_(game.payoffs[other(owner)].opposed().normalised(), set),
        first_own_(first_label(game, owner)) {
    tableau_.perturb();
  }

  /// Empty if rounding errors have lost the path.
  std::optional<Label> give_up(Label label) {
    const std::size_t labels = tableau_.rows() + tableau_.columns();
    const auto found = std::ranges::find(tableau_.nonbasic, (label + labels - first_own_) % labels);
    const auto column = static_cast<std::size_t>(found - tableau_.nonbasic.begin());
    const std::optional<std::size_t> row = tableau_.leaving_row(column);
    if (!row) return std::nullopt;
    tableau_.pivot(*row, column);
    return (tableau_.nonbasic[column] + first_own_) % labels;
  }

  [[nodiscard]] std::optional<Strategy> strategy() const {
    std::vector<double> weights = tableau_.weights();
    matrix::make_probabilities(weights);
    return strategy_of(weights);
  }

 private:
  matrix::DenseTableau tableau_;
  Label first_own_;
};

template <class Polytope>
std::optional<Profile> follow_path(Both<Polytope> polytopes, const Game& game, Label missing,
                                   std::size_t pivots, const Monitor& monitor) {
  Player mover = missing < game.actions(Player::First) ? Player::First : Player::Second;
  std::optional<Label> label = missing;
  for (std::size_t step = 0; label && step < pivots; ++step, mover = other(mover)) {
    monitor.check_in();
    label = polytopes[mover].give_up(*label);
    if (label != missing) continue;
    std::optional<Strategy> row = polytopes.first.strategy();
    std::optional<Strategy> column = polytopes.second.strategy();
    if (!row || !column) break;
    return Profile{std::move(*row), std::move(*column)};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Profile> follow_exact_path(const Game& game, Label label, std::size_t pivots,
                                         const Monitor& monitor) {
  return follow_path<Face>({{game, Player::First}, {game, Player::Second}}, game, label, pivots,
                           monitor);
}

Profile find_equilibrium(const Game& game, const Settings& settings) {
  // An exact pivot costs as much as hundreds in doubles, so few attempts are exact, unless the
  // others end at no equilibrium.
  constexpr std::size_t kRoughAttemptsPerExact = 1024;
  constexpr std::size_t kWeightOfMiss = kRoughAttemptsPerExact / 8;
  if (std::optional<Profile> pure = first_pure_equilibrium(game)) return std::move(*pure);

  const std::size_t labels = game.actions(Player::First) + game.actions(Player::Second);
  const auto budget_of = [&](std::size_t attempt) { return 2 * labels * luby(attempt + 1); };
  const Monitor& monitor = settings.monitor;
  const Both<RoughPolytope> start{{game, Player::First, settings.instruction_set},
                                  {game, Player::Second, settings.instruction_set}};
  std::optional<Profile> found;
  for (std::size_t rough = 0, exact = 0, credit = 0; !found; ++rough, ++credit) {
    if (credit >= kRoughAttemptsPerExact) {
      found = follow_exact_path(game, exact % labels, budget_of(exact), monitor);
      ++exact;
      credit = 0;
    } else if (auto end = follow_path(start, game, rough % labels, budget_of(rough), monitor)) {
      found = snap_to_equilibrium(game, *end, monitor);
      credit += kWeightOfMiss;
    }
  }
  return std::move(*found);
}

}  // namespace standoff::bimatrix
