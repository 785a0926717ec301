// At an equilibrium the lesser of an action's probability and its loss is 0. Each step sets the
// probabilities to 0 where they are the lesser, and solves for the losses elsewhere. Damping in the
// manner of Levenberg and Marquardt keeps that sound where equilibria are not isolated (Yamashita
// and Fukushima, "On the rate of convergence of the Levenberg-Marquardt method", 2001).
#include "solvers/normal_form/rounded_game.hpp"

namespace standoff::normal_form {
namespace {

class Polisher {
 public:
  explicit Polisher(const RoundedGame& game) : game_(game) {}

  /// Returns the regret.
  double visit(const Point& point) {
    game_.evaluate(point, slopes_);
    values_.assign(game_.players(), 0);
    for (std::size_t action = 0; action < point.size(); ++action)
      values_[game_.owner(action)] += point[action] * slopes_.payoffs[action];
    double regret = 0;
    for (std::size_t action = 0; action < point.size(); ++action)
      regret = std::max(regret, -loss(action));
    return regret;
  }

  /// From the point that was last visited.
  bool step(Point& point) {
    support_.clear();
    dropped_.assign(point.size(), 0);
    for (std::size_t action = 0; action < point.size(); ++action) {
      if (point[action] > loss(action)) {
        support_.push_back(action);
      } else {
        std::swap(dropped_[action], point[action]);
      }
    }
    linearise();
    if (!solve_damped()) return false;
    for (std::size_t place = 0; place < support_.size(); ++place)
      point[support_[place]] += static_cast<double>(normal_(place, normal_.rows()));
    return game_.normalise(point);
  }

 private:
  [[nodiscard]] double loss(std::size_t action) const {
    return values_[game_.owner(action)] - slopes_.payoffs[action];
  }

  /// The unknowns are the changes of the support's probabilities. A player's first action in the
  /// support gives the equation that they sum to 1, and each other one that it pays as much.
  void linearise() {
    const std::size_t size = support_.size();
    system_.reshape(size, size + 1);
    for (std::size_t row = 0, first = 0; row < size; ++row) {
      const std::size_t player = game_.owner(support_[row]);
      if (game_.owner(support_[first]) != player) first = row;
      const auto slope = [&](std::size_t action) {
        if (row == first) return game_.owner(action) == player ? 1.0 : 0.0;
        return slopes_.derivatives(support_[row], action) -
               slopes_.derivatives(support_[first], action);
      };
      double side = slopes_.payoffs[support_[first]] - slopes_.payoffs[support_[row]];
      for (std::size_t action = 0; action < dropped_.size(); ++action)
        side += slope(action) * dropped_[action];
      // Payoffs of very different sizes then count alike.
      double scale = std::max(std::abs(side), kLeastScale);
      for (const std::size_t action : support_) scale = std::max(scale, std::abs(slope(action)));
      for (std::size_t column = 0; column < size; ++column)
        system_(row, column) = slope(support_[column]) / scale;
      system_(row, size) = side / scale;
    }
  }

  bool solve_damped() {
    const std::size_t size = support_.size();
    normal_.reshape(size, size + 1);
    long double damping = kLeastDamping;
    for (std::size_t row = 0; row < size; ++row) {
      damping += kDampingShare * system_(row, size) * system_(row, size);
      for (std::size_t column = row; column <= size; ++column) {
        long double sum = 0;
        for (std::size_t k = 0; k < size; ++k)
          sum += static_cast<long double>(system_(k, row)) * system_(k, column);
        normal_(row, column) = sum;
        if (column < size) normal_(column, row) = sum;
      }
    }
    for (std::size_t row = 0; row < size; ++row) normal_(row, row) += damping;
    return solve_in_place(normal_) != 0;
  }

  static constexpr double kLeastScale = 1e-10;
  static constexpr long double kLeastDamping = 1e-17L;
  static constexpr long double kDampingShare = 0.01L;

  const RoundedGame& game_;
  RoundedGame::Slopes slopes_;
  /// By player.
  std::vector<double> values_;
  std::vector<std::size_t> support_;
  /// By action: the probability that this step takes from it.
  std::vector<double> dropped_;
  matrix::Matrix system_;
  matrix::BasicMatrix<long double> normal_;
};

}  // namespace

Candidate polish(const RoundedGame& game, Point point) {
  constexpr int kMostSteps = 60;
  constexpr int kPatience = 3;
  Polisher polisher(game);
  Candidate best;
  for (int step = 0, idle = 0; step < kMostSteps; ++step) {
    const double regret = polisher.visit(point);
    idle = regret < best.regret / 2 ? 0 : idle + 1;
    if (regret < best.regret) best = {point, regret};
    if (regret <= 2 * kRoundoff || idle == kPatience || !polisher.step(point)) break;
  }
  return best;
}

}  // namespace standoff::normal_form
