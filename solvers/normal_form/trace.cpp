// The path of equilibria of games with a logarithmic barrier (Harsanyi, "Oddness of the number of
// equilibrium points", 1973). Each action's probability x and loss r = v - (1 - h^2) u(x) have the
// product h^2 w, where w is its prior and v depends on its player. At h = 1 the only solution is
// the prior, and for almost every prior a smooth path leads from there to an equilibrium at h = 0,
// also in a degenerate game. The unknowns are s = x - r for each action, then each v, then h. They
// stay bounded, which those of the logit path do not.
#include <numeric>

#include "solvers/normal_form/rounded_game.hpp"

namespace standoff::normal_form {
namespace {

using Vector = std::vector<double>;

double length_of(const Vector& vector) {
  return std::sqrt(std::inner_product(vector.begin(), vector.end(), vector.begin(), 0.0));
}

class Path {
 public:
  Path(const RoundedGame& game, const Point& prior)
      : game_(game),
        prior_(prior),
        size_(game.size() + game.players() + 1),
        here_(size_, 1),
        tangent_(size_),
        point_(game.size()),
        losses_(game.size()) {
    for (std::size_t action = 0; action < game.size(); ++action) here_[action] = prior[action] - 1;
    tangent_.back() = -1;
    orientation_ = find_tangent(here_, tangent_);
  }

  [[nodiscard]] double height() const { return here_.back(); }
  /// Where the last step that succeeded has led.
  [[nodiscard]] Point point() {
    split(here_);
    return point_;
  }

  /// Predicts along the tangent, and corrects across it. False if the step was too long.
  bool advance(double step) {
    constexpr double kLeastCosine = 0.8;
    Vector next = here_;
    for (std::size_t k = 0; k < size_; ++k) next[k] += step * tangent_[k];
    Vector tangent = tangent_;
    // A change of orientation shows a jump to another path.
    if (!correct(next, step) || find_tangent(next, tangent) != orientation_ ||
        std::inner_product(tangent.begin(), tangent.end(), tangent_.begin(), 0.0) < kLeastCosine)
      return false;
    here_ = std::move(next);
    tangent_ = std::move(tangent);
    return true;
  }

 private:
  /// Finds the probabilities and the losses. The lesser comes from the greater, to keep its digits.
  void split(const Vector& at) {
    for (std::size_t action = 0; action < point_.size(); ++action) {
      const double product = at.back() * at.back() * prior_[action];
      const double greater =
          (std::sqrt(at[action] * at[action] + 4 * product) + std::abs(at[action])) / 2;
      point_[action] = at[action] > 0 ? greater : product / greater;
      losses_[action] = at[action] > 0 ? product / greater : greater;
    }
  }

  /// The equations of a correction, with the last tangent as their last row.
  void linearise(const Vector& at) {
    const std::size_t actions = game_.size();
    const std::size_t last = size_ - 1;
    const double weight = 1 - at.back() * at.back();
    split(at);
    game_.evaluate(point_, slopes_);
    system_.reshape(size_, size_ + 1);
    std::fill_n(&system_(0, 0), size_ * (size_ + 1), 0.0);
    std::ranges::copy(tangent_, &system_(last, 0));
    for (std::size_t row = actions; row < last; ++row) system_(row, size_) = 1;
    for (std::size_t action = 0; action < actions; ++action) {
      const std::size_t own = actions + game_.owner(action);
      const double sum = point_[action] + losses_[action];
      const double by_s = point_[action] / sum;
      const double by_height = 2 * at.back() * prior_[action] / sum;
      for (std::size_t row = 0; row < actions; ++row) {
        const double slope = weight * slopes_.derivatives(row, action);
        system_(row, action) = slope * by_s;
        system_(row, last) += slope * by_height;
      }
      system_(action, action) = -losses_[action] / sum;
      system_(action, own) = -1;
      system_(action, last) += by_height - 2 * at.back() * slopes_.payoffs[action];
      system_(action, size_) = at[own] - losses_[action] - weight * slopes_.payoffs[action];
      system_(own, action) = by_s;
      system_(own, last) += by_height;
      system_(own, size_) -= point_[action];
    }
  }

  int solve(Vector& solution) {
    const int sign = solve_in_place(system_);
    for (std::size_t k = 0; k < size_; ++k) solution[k] = system_(k, size_);
    return sign;
  }

  int find_tangent(const Vector& at, Vector& tangent) {
    linearise(at);
    for (std::size_t k = 0; k < size_; ++k) system_(k, size_) = k + 1 == size_ ? 1 : 0;
    const int sign = solve(tangent);
    const double length = length_of(tangent);
    for (double& part : tangent) part /= length;
    return sign;
  }

  bool correct(Vector& at, double step) {
    constexpr int kMostSteps = 6;
    constexpr double kCloseEnough = 1e-3;
    Vector change(size_);
    double allowed = step / 2;
    for (int round = 0; round < kMostSteps && at.back() > height() / 8; ++round) {
      linearise(at);
      if (solve(change) == 0) return false;
      const double length = length_of(change);
      if (length > allowed) return false;
      for (std::size_t k = 0; k < size_; ++k) at[k] += change[k];
      if (length <= kCloseEnough * std::min(step, at.back())) return true;
      allowed = length / 2;
    }
    return false;
  }

  const RoundedGame& game_;
  const Point& prior_;
  std::size_t size_;
  Vector here_;
  Vector tangent_;
  int orientation_ = 0;
  Point point_;
  Vector losses_;
  RoundedGame::Slopes slopes_;
  matrix::Matrix system_;
};

}  // namespace

Candidate trace(const RoundedGame& game, const Point& prior, double aim, const Monitor& monitor) {
  constexpr int kMostSteps = 20'000;
  constexpr double kLowest = 1e-8;
  constexpr double kShortestStep = 1e-12;
  Path path(game, prior);
  Candidate best;
  double step = 0.2;
  double next_try = 0.4;
  for (int count = 0; count < kMostSteps && step > kShortestStep && next_try > kLowest; ++count) {
    monitor.check_in();
    step *= path.advance(step) ? 1.5 : 0.5;
    if (path.height() > next_try) continue;
    next_try = path.height() * 0.7;
    Point point = path.point();
    if (!game.normalise(point)) break;
    Candidate found = polish(game, std::move(point));
    if (found.regret < best.regret) best = std::move(found);
    if (best.regret <= aim) break;
  }
  return best;
}

}  // namespace standoff::normal_form
