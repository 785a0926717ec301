// The pairwise Frank-Wolfe method over the polytope of optimal strategies: keep a mixture of its
// vertices, and move weight from the worst of them to the best vertex of all.
#include "solvers/matrix/max_entropy.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <stdexcept>

#include "solvers/matrix/simplex.hpp"

namespace standoff::matrix {
namespace {

using Point = std::vector<double>;

constexpr int kMostSteps = 5000;
constexpr double kCloseEnough = 1e-9;
constexpr long double kTie = 1e-13L;

/// Of the entropy, up to a constant. The floor stands in for an infinite slope at zero.
double slope(double probability) {
  return -std::log(std::max(probability, 1e-30));
}

Point best_vertex(Simplex<long double> optimal, const Point& scores) {
  if (!optimal.prefer(scores, kTie)) throw std::runtime_error("the simplex method failed");
  Point vertex(scores.size());
  optimal.for_each_row([&](std::size_t row, long double weight) {
    vertex[row] = weight > kTie ? static_cast<double>(weight) : 0;
  });
  const double total = std::accumulate(vertex.begin(), vertex.end(), 0.0);
  for (double& probability : vertex) probability /= total;
  return vertex;
}

/// How far along `direction`, up to `limit`, the entropy rises.
double best_step(const Point& point, const Point& direction, double limit) {
  const auto rises_at = [&](double step) {
    double derivative = 0;
    for (std::size_t i = 0; i < point.size(); ++i) {
      derivative += direction[i] * slope(point[i] + step * direction[i]);
    }
    return derivative > 0;
  };
  if (rises_at(limit)) return limit;
  Bounds step{0, limit};
  for (int halving = 0; halving < 50; ++halving) {
    (rises_at(step.middle()) ? step.lower : step.upper) = step.middle();
  }
  return step.lower;
}

}  // namespace

std::vector<double> max_entropy_strategy(const Matrix& game, const Monitor& monitor) {
  Simplex<long double> optimal;
  if (!optimal.solve(game)) throw std::runtime_error("the simplex method failed");
  Point slopes(game.rows());
  Point point = best_vertex(optimal, slopes);
  std::map<Point, double> weights{{point, 1}};
  const auto height = [&](const Point& vertex) {
    return std::inner_product(vertex.begin(), vertex.end(), slopes.begin(), 0.0);
  };

  for (int round = 0; round < kMostSteps; ++round) {
    monitor.check_in();
    std::ranges::transform(point, slopes.begin(), slope);
    const Point best = best_vertex(optimal, slopes);
    const auto worst = std::ranges::min_element(
        weights, {}, [&](const auto& entry) { return height(entry.first); });
    if (height(best) - height(worst->first) < kCloseEnough) break;

    Point direction(point.size());
    std::ranges::transform(best, worst->first, direction.begin(), std::minus());
    const double step = best_step(point, direction, worst->second);
    for (std::size_t i = 0; i < point.size(); ++i) {
      point[i] = std::max(0.0, point[i] + step * direction[i]);
    }
    weights[best] += step;
    worst->second -= step;
    if (worst->second <= 0) weights.erase(worst);
  }
  return point;
}

}  // namespace standoff::matrix
