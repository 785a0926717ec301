#include "solvers/matrix/ladder.hpp"

#include <gmpxx.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <stdexcept>

#include "solvers/matrix/dense/dense_simplex.hpp"
#include "solvers/matrix/dominance.hpp"
#include "solvers/matrix/glpk.hpp"
#include "solvers/matrix/simplex.hpp"

namespace standoff::matrix {
namespace {

/// Choosing among ties takes time in the cube of the actions, which larger games cannot afford.
constexpr std::size_t kMostPayoffsForTies = 16'384;

/// Progress scores this close count as equal.
constexpr double kProgressTie = 1e-13;

double to_double(long double number) {
  return static_cast<double>(number);
}
double to_double(const mpq_class& number) {
  return number.get_d();
}

/// Turns an LP's weights into probabilities. False if they are unusable.
bool normalise(std::span<double> weights) {
  const double largest = std::ranges::max(weights);
  double total = 0;
  for (double& weight : weights) {
    if (weight < 4 * kRoundoff * largest) weight = 0;
    total += weight;
  }
  if (!(total > 0) || !std::isfinite(total)) return false;
  for (double& weight : weights) weight /= total;
  return true;
}

/// The game as one player sees it, with that player in the rows.
struct Side {
  Player player = Player::First;
  Matrix full;
  /// The actions that are not known to be dominated.
  std::vector<std::size_t> kept;
  /// Both players' kept actions only.
  Matrix reduced;
  /// Over the kept actions.
  std::vector<double> strategy;
  bool chose_among_ties = false;
  MixtureDominance mixture_dominance;

  void reduce(const Side& opponent) {
    reduced.reshape(kept.size(), opponent.kept.size());
    for (std::size_t i = 0; i < kept.size(); ++i) {
      for (std::size_t j = 0; j < opponent.kept.size(); ++j) {
        reduced(i, j) = full(kept[i], opponent.kept[j]);
      }
    }
  }

  void expand(std::vector<double>& probabilities) const {
    probabilities.assign(full.rows(), 0);
    for (std::size_t i = 0; i < kept.size(); ++i) probabilities[kept[i]] = strategy[i];
  }

  /// Whether an unused action does as well against `opponent` as the used ones.
  [[nodiscard]] bool has_tied_action(const Side& opponent, double value, double rounding) const {
    for (std::size_t i = 0; i < kept.size(); ++i) {
      double payoff = 0;
      for (std::size_t j = 0; j < opponent.kept.size(); ++j) {
        payoff += reduced(i, j) * opponent.strategy[j];
      }
      if (strategy[i] == 0 && payoff >= sign_of(player) * value - rounding) return true;
    }
    return false;
  }

  /// A sole optimal strategy cannot use a dominated action, but a preference for progress can.
  bool drop_action_dominated_by_mixture(double rounding) {
    for (std::size_t i = 0; chose_among_ties && kept.size() > 1 && i < kept.size(); ++i) {
      if (strategy[i] > 0 && mixture_dominance.applies_to(full, kept[i], rounding)) {
        kept.erase(kept.begin() + static_cast<std::ptrdiff_t>(i));
        return true;
      }
    }
    return false;
  }
};

}  // namespace

class Ladder::Climb {
 public:
  Climb(Method method, const Monitor& monitor) : method_(method), monitor_(monitor.part(0, 0)) {
    second_.player = Player::Second;
  }

  const Equilibrium& solve(const Matrix& game, Accuracy accuracy, const ProgressScores& progress) {
    if (game.entries().empty()) throw std::invalid_argument("a matrix game needs a payoff");
    if (!std::ranges::all_of(game.entries(), [](double x) { return std::isfinite(x); })) {
      throw std::invalid_argument("a matrix game's payoffs must be finite");
    }
    accuracy_ = accuracy;
    progress_ = &progress;
    if (game.entries().size() > kMostPayoffsForTies) return solve_large(game);
    first_.full = game;
    swap_seats(game, second_.full);
    if (!solve_undominated()) {
      // A chain of actions, each dominated within rounding, has cost more than the gap allows.
      accuracy_.rounding = 0;
      solve_undominated();
    }
    return result_;
  }

 private:
  const Equilibrium& solve_large(const Matrix& game) {
    const auto [least, most] = std::ranges::minmax(game.entries());
    Matrix scratch = game;
    for (double& payoff : std::span(&scratch(0, 0), game.entries().size()))
      payoff = most > least ? (payoff - least) / (most - least) : 0;
    Proposal found =
        solve_large_game(scratch, method_, available_instruction_sets().front(), monitor_);
    const Bounds value = guarantees(game, found.row, found.column);
    settle_plain_ties(game, Player::First, value.lower, found.row);
    swap_seats(game, scratch);
    settle_plain_ties(scratch, Player::Second, -value.upper, found.column);
    const Bounds secured = guarantees(game, found.row, found.column);
    result_ = {std::move(found.row), std::move(found.column), secured,
               method_ == Method::Glpk ? Rung::Glpk : Rung::Simplex};
    return result_;
  }

  /// Takes the pure optimal strategy that makes the most progress, if that is more than `strategy`
  /// makes. `player` has the rows of `game`.
  void settle_plain_ties(const Matrix& game, Player player, double value,
                         std::vector<double>& strategy) {
    scores_.assign(game.rows(), 0);
    if (*progress_) (*progress_)(player, scores_);
    double most = std::inner_product(strategy.begin(), strategy.end(), scores_.begin(), 0.0);
    for (std::size_t row = 0; row < game.rows(); ++row) {
      const std::span<const double> payoffs(&game(row, 0), game.columns());
      if (scores_[row] <= most + kProgressTie ||
          std::ranges::min(payoffs) < value - accuracy_.rounding) {
        continue;
      }
      most = scores_[row];
      std::ranges::fill(strategy, 0);
      strategy[row] = 1;
    }
    avoid_dominated_rows(game, accuracy_.rounding, strategy);
  }

  bool solve_undominated() {
    find_undominated_rows(first_.full, accuracy_.rounding, first_.kept);
    find_undominated_rows(second_.full, accuracy_.rounding, second_.kept);
    for (;;) {
      first_.reduce(second_);
      second_.reduce(first_);
      if (!climb()) return false;
      if (!first_.drop_action_dominated_by_mixture(accuracy_.rounding) &&
          !second_.drop_action_dominated_by_mixture(accuracy_.rounding)) {
        return true;
      }
    }
  }

  bool climb() {
    first_.chose_among_ties = second_.chose_among_ties = false;
    // GLPK cannot choose among tied strategies, so such games go on to the simplex rungs.
    if (method_ == Method::Glpk &&
        (try_glpk(GlpkArithmetic::Floating) || try_glpk(GlpkArithmetic::Rational))) {
      if (!is_tied()) return true;
    }
    if (try_simplex(plain_, Rung::Simplex)) return true;
    if (try_simplex(extended_, Rung::ExtendedPrecision)) return true;
    if (method_ == Method::Fast && try_glpk(GlpkArithmetic::Floating) && !is_tied()) return true;
    Simplex<mpq_class> exact;
    return try_simplex(exact, Rung::Exact);
  }

  bool try_glpk(GlpkArithmetic arithmetic) {
    first_.strategy.resize(first_.kept.size());
    second_.strategy.resize(second_.kept.size());
    return solve_with_glpk(first_.reduced, arithmetic, first_.strategy, second_.strategy,
                           monitor_) &&
           check(Rung::Glpk);
  }

  [[nodiscard]] bool is_tied() const {
    const double value = result_.guarantees.middle();
    const double rounding = accuracy_.rounding + result_.guarantees.width();
    return first_.has_tied_action(second_, value, rounding) ||
           second_.has_tied_action(first_, value, rounding);
  }

  template <class Number>
  bool try_simplex(Simplex<Number>& simplex, Rung rung) {
    if (!simplex.solve(first_.reduced)) return false;
    second_.strategy.assign(second_.kept.size(), 0);
    simplex.for_each_column(
        [&](std::size_t j, const Number& weight) { second_.strategy[j] = to_double(weight); });
    const bool second_may_tie =
        simplex.opponent_may_tie(simplex.in_tableau_units(accuracy_.rounding));
    if (!choose_strategy(simplex, first_)) return false;
    if (second_may_tie && !(simplex.solve(second_.reduced) && choose_strategy(simplex, second_))) {
      return false;
    }
    return check(rung);
  }

  template <class Number>
  bool choose_strategy(Simplex<Number>& simplex, Side& side) {
    Number tie = simplex.in_tableau_units(accuracy_.rounding);
    if (*progress_ && simplex.may_tie(tie)) {
      side.chose_among_ties = true;
      if (!simplex.prefer(progress_scores(side), tie)) return false;
      tie = kProgressTie;
    }
    if (simplex.may_tie(tie) && !simplex.prefer(scores_against_uniform(side), tie)) return false;
    side.strategy.assign(side.kept.size(), 0);
    simplex.for_each_row(
        [&](std::size_t i, const Number& weight) { side.strategy[i] = to_double(weight); });
    return true;
  }

  std::span<const double> progress_scores(const Side& side) {
    scores_.resize(side.full.rows());
    (*progress_)(side.player, scores_);
    for (std::size_t i = 0; i < side.kept.size(); ++i) scores_[i] = scores_[side.kept[i]];
    return scores_;
  }

  /// Mapped to [0, 1], so that the choice does not depend on the payoffs' scale.
  std::span<const double> scores_against_uniform(const Side& side) {
    scores_.assign(side.kept.size(), 0);
    for (std::size_t i = 0; i < side.kept.size(); ++i) {
      for (std::size_t j = 0; j < side.full.columns(); ++j) {
        scores_[i] += side.full(side.kept[i], j);
      }
    }
    const auto [least, most] = std::ranges::minmax(scores_);
    const bool differ = most - least > dominance_margin(accuracy_.rounding, side.full.columns());
    for (double& score : scores_) score = differ ? (score - least) / (most - least) : 0;
    return scores_;
  }

  /// Judges the sides' strategies in the whole game, dominated actions included.
  bool check(Rung rung) {
    if (!normalise(first_.strategy) || !normalise(second_.strategy)) return false;
    first_.expand(result_.row);
    second_.expand(result_.column);
    result_.guarantees = guarantees(first_.full, result_.row, result_.column);
    result_.rung = rung;
    return result_.guarantees.width() <= accuracy_.gap;
  }

  Method method_;
  Monitor monitor_;
  Accuracy accuracy_;
  const ProgressScores* progress_ = nullptr;
  Side first_;
  Side second_;
  Simplex<double> plain_;
  Simplex<long double> extended_;
  std::vector<double> scores_;
  Equilibrium result_;
};

Ladder::Ladder(Method method, const Monitor& monitor)
    : climb_(std::make_unique<Climb>(method, monitor)) {}
Ladder::Ladder(Ladder&&) noexcept = default;
Ladder& Ladder::operator=(Ladder&&) noexcept = default;
Ladder::~Ladder() = default;

const Equilibrium& Ladder::solve(const Matrix& game, Accuracy accuracy,
                                 const ProgressScores& progress) {
  return climb_->solve(game, accuracy, progress);
}

}  // namespace standoff::matrix
