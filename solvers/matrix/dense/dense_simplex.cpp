#include "solvers/matrix/dense/dense_simplex.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "solvers/matrix/glpk.hpp"

namespace standoff::matrix {
namespace {

/// Values and costs this little below zero count as zero.
constexpr double kNearlyZero = 1e-15;
/// A duality gap that the check's own rounding errors could explain.
constexpr double kGoodGap = 1e-14;
constexpr int kMostRepairs = 6;

class DenseSimplex {
 public:
  DenseSimplex(const Matrix& game, InstructionSet set, const Monitor& monitor)
      : game_(game), set_(set), monitor_(monitor), tableau_(game, set) {}

  Proposal solve() && {
    tableau_.perturb();
    improve(kFirstPatience * (game_.rows() + game_.columns()));
    for (int repair = 0; !is_good() && repair < kMostRepairs; ++repair) {
      if (repair % 2 == 1) {
        tableau_ = rebuilt(tableau_, game_, set_, monitor_);
        refine(tableau_, game_);
      }
      const std::size_t patience = game_.rows() + game_.columns();
      restore_feasibility(patience);
      if (is_good()) break;
      improve(patience);
    }
    return std::move(best_);
  }

 private:
  /// In pivots for each action. Random games need about one.
  static constexpr std::size_t kFirstPatience = 20;

  [[nodiscard]] std::optional<std::size_t> steepest_edge() const {
    std::optional<std::size_t> best;
    double steepest = 0;
    for (std::size_t k = 0; k < tableau_.columns(); ++k) {
      const double cost = tableau_.costs[k];
      if (cost >= -kNearlyZero || cost * cost <= steepest * tableau_.edge_square(k)) continue;
      steepest = cost * cost / tableau_.edge_square(k);
      best = k;
    }
    return best;
  }

  /// The primal method. Values that are negative are taken as zero until the next refinement.
  void improve(std::size_t patience) {
    for (std::size_t step = 0; step < patience; ++step) {
      const std::optional<std::size_t> column = steepest_edge();
      const std::optional<std::size_t> row = column ? tableau_.leaving_row(*column) : std::nullopt;
      if (!column || !row) return;
      tableau_.values[*row] = std::max(tableau_.values[*row], 0.0);
      pivot(*row, *column);
    }
  }

  /// The dual method, which treats negative costs likewise.
  void restore_feasibility(std::size_t patience) {
    for (std::size_t step = 0; step < patience; ++step) {
      const auto worst = std::ranges::min_element(tableau_.values);
      if (*worst >= -kNearlyZero) return;
      const auto row = static_cast<std::size_t>(worst - tableau_.values.begin());
      if (const std::optional<std::size_t> column = tableau_.entering_column(row)) {
        tableau_.costs[*column] = std::max(tableau_.costs[*column], 0.0);
        pivot(row, *column);
      } else {
        *worst = 0;
      }
    }
  }

  void pivot(std::size_t row, std::size_t column) {
    const auto usual = static_cast<double>(std::min(game_.rows(), game_.columns()));
    monitor_.report(1 - std::exp(-static_cast<double>(++pivots_) / usual));
    tableau_.pivot(row, column);
  }

  /// Refines the current basis, and keeps its strategies if they are the best so far.
  bool is_good() {
    refine(tableau_, game_);
    Proposal proposal{tableau_.weights(), std::vector<double>(game_.columns())};
    for (std::size_t k = 0; k < tableau_.columns(); ++k) {
      const std::size_t variable = tableau_.nonbasic[k];
      if (variable >= game_.rows()) proposal.column[variable - game_.rows()] = tableau_.costs[k];
    }
    make_probabilities(proposal.row);
    make_probabilities(proposal.column);
    const double gap = guarantees(game_, proposal.row, proposal.column).width();
    if (gap < best_gap_) std::tie(best_, best_gap_) = std::pair(std::move(proposal), gap);
    return best_gap_ <= kGoodGap;
  }

  const Matrix& game_;
  InstructionSet set_;
  const Monitor& monitor_;
  DenseTableau tableau_;
  std::size_t pivots_ = 0;
  Proposal best_;
  double best_gap_ = kInfinity;
};

constexpr int kRefinementSteps = 2;

/// The slack of each of the game's columns at the basic p.
std::vector<double> true_slacks(const DenseTableau& tableau, const Matrix& game) {
  std::vector<long double> slacks(game.columns(), 1);
  for (std::size_t row = 0; row < tableau.rows(); ++row) {
    if (!tableau.is_action(tableau.basic[row])) continue;
    for (std::size_t j = 0; j < game.columns(); ++j) {
      slacks[j] -= tableau.values[row] * (2.0L - game(tableau.basic[row], j));
    }
  }
  return {slacks.begin(), slacks.end()};
}

/// The columns of the tableau that belong to slacks. In a tall game they are few.
std::vector<std::size_t> nonbasic_slacks(const DenseTableau& tableau) {
  std::vector<std::size_t> columns;
  for (std::size_t k = 0; k < tableau.columns(); ++k) {
    if (!tableau.is_action(tableau.nonbasic[k])) columns.push_back(k);
  }
  return columns;
}

/// The cost of one of the game's rows, given those of the nonbasic slacks.
double true_cost(const DenseTableau& tableau, const Matrix& game,
                 std::span<const std::size_t> slack_columns, std::size_t action) {
  long double cost = -1;
  for (const std::size_t k : slack_columns)
    cost += tableau.costs[k] * (2.0L - game(action, tableau.nonbasic[k] - game.rows()));
  return static_cast<double>(cost);
}

/// Nonbasic slacks and the costs of basic actions should be zero; corrects for what they are.
void correct_basis(DenseTableau& tableau, const Matrix& game,
                   std::span<const std::size_t> slack_columns) {
  const std::vector<double> slacks = true_slacks(tableau, game);
  std::vector<double> cost_errors(tableau.columns());
  for (std::size_t row = 0; row < tableau.rows(); ++row) {
    if (!tableau.is_action(tableau.basic[row])) continue;
    const double cost = true_cost(tableau, game, slack_columns, tableau.basic[row]);
    double correction = 0;
    for (const std::size_t k : slack_columns) {
      correction += tableau(row, k) * slacks[tableau.nonbasic[k] - game.rows()];
      cost_errors[k] += tableau(row, k) * cost;
    }
    tableau.values[row] += correction;
  }
  for (std::size_t k = 0; k < tableau.columns(); ++k) tableau.costs[k] -= cost_errors[k];
}

}  // namespace

Proposal solve_dense(const Matrix& game, InstructionSet set, const Monitor& monitor) {
  return DenseSimplex(game, set, monitor).solve();
}

Proposal solve_large_game(const Matrix& game, Method method, InstructionSet set,
                          const Monitor& monitor) {
  Proposal found{std::vector<double>(game.rows()), std::vector<double>(game.columns())};
  if (method == Method::Fast ||
      !solve_with_glpk(game, GlpkArithmetic::Floating, found.row, found.column, monitor)) {
    return solve_dense(game, set, monitor);
  }
  make_probabilities(found.row);
  make_probabilities(found.column);
  return found;
}

void make_probabilities(std::vector<double>& weights) {
  const double least = kRoundoff * std::ranges::max(weights);
  std::ranges::replace_if(weights, [&](double weight) { return !(weight > least); }, 0);
  auto total = static_cast<double>(std::accumulate(weights.begin(), weights.end(), 0.0L));
  if (!(total > 0) || !std::isfinite(total)) {
    std::ranges::fill(weights, 1);
    total = static_cast<double>(weights.size());
  }
  for (double& weight : weights) weight /= total;
}

void refine(DenseTableau& tableau, const Matrix& game) {
  const std::vector<std::size_t> slack_columns = nonbasic_slacks(tableau);
  for (int step = 0; step < kRefinementSteps; ++step) correct_basis(tableau, game, slack_columns);
  const std::vector<double> slacks = true_slacks(tableau, game);
  for (std::size_t row = 0; row < tableau.rows(); ++row) {
    const std::size_t variable = tableau.basic[row];
    if (!tableau.is_action(variable)) tableau.values[row] = slacks[variable - game.rows()];
  }
  for (std::size_t k = 0; k < tableau.columns(); ++k) {
    const std::size_t variable = tableau.nonbasic[k];
    if (tableau.is_action(variable))
      tableau.costs[k] = true_cost(tableau, game, slack_columns, variable);
  }
}

DenseTableau rebuilt(const DenseTableau& old, const Matrix& game, InstructionSet set,
                     const Monitor& monitor) {
  DenseTableau fresh(game, set);
  // In a fresh tableau, each variable's place follows from its number.
  std::vector<std::size_t> open_rows;
  for (const std::size_t variable : old.nonbasic) {
    if (!old.is_action(variable)) open_rows.push_back(variable - game.rows());
  }
  for (const std::size_t action : old.basic) {
    if (!old.is_action(action)) continue;
    monitor.check_in();
    const auto size = [&](std::size_t row) { return std::abs(fresh(row, action)); };
    const auto largest = std::ranges::max_element(open_rows, {}, size);
    if (size(*largest) < DenseTableau::kLeastPivot) continue;
    fresh.pivot(*largest, action);
    open_rows.erase(largest);
  }
  return fresh;
}

}  // namespace standoff::matrix
