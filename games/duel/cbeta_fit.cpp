#include "games/duel/cbeta_fit.hpp"

#include <algorithm>
#include <boost/math/tools/minima.hpp>
#include <cmath>
#include <functional>
#include <limits>

#include "games/common/input_error.hpp"
#include "games/duel/cbeta_table.hpp"
#include "solvers/ranking.hpp"

namespace standoff::duel {
namespace {

using Point = Saturation::Point;

/// For a given β the curve is linear in c, so the best c has a closed form.
Saturation best_with(double beta, std::span<const Point> points) {
  double products = 0;
  double squares = 0;
  for (const Point& point : points) {
    const double power = std::pow(beta, point.n);
    products += power * (1 - point.value);
    squares += power * power;
  }
  return {products / squares, beta};
}

/// Which of the three curves covers a state, and where.
struct Place {
  std::size_t curve;
  int n;
};
Place place_of(int ammo, int opponent_ammo) {
  if (opponent_ammo < 2) return {static_cast<std::size_t>(opponent_ammo), ammo};
  return {2, ammo - opponent_ammo};
}

CbetaComparison::ProbabilityError worst_action(int ammo, int opponent_ammo,
                                               std::span<const double> truth) {
  const auto published = cbeta_probabilities(ammo, opponent_ammo);
  const Action action = std::ranges::max(kActions, {}, [&](Action candidate) {
    return std::abs(truth[index_of(candidate)] - published[index_of(candidate)]);
  });
  return {ammo,
          opponent_ammo,
          action,
          truth[index_of(action)],
          published[index_of(action)],
          {truth.begin(), truth.end()}};
}

}  // namespace

double Saturation::at(int n) const {
  return 1 - c * std::pow(beta, n);
}

Saturation Saturation::fit(std::span<const Point> points) {
  const auto squared_error = [points](double beta) {
    const Saturation curve = best_with(beta, points);
    double sum = 0;
    for (const Point& point : points) sum += std::pow(curve.at(point.n) - point.value, 2);
    return sum;
  };
  const auto minimum = boost::math::tools::brent_find_minima(squared_error, 0.01, 1.0,
                                                             std::numeric_limits<double>::digits);
  return best_with(minimum.first, points);
}

void require_comparable_with_cbeta(const Rules& rules, std::optional<int> up_to) {
  const std::string modelled = Rules{.turns = std::nullopt}.spec();
  if (rules.spec() != modelled || up_to.value_or(kCbetaTopAmmo) < kCbetaTopAmmo) {
    throw InputError("--fit-cbeta needs the game {}, with --up-to at least {}", modelled,
                     kCbetaTopAmmo);
  }
}

CbetaComparison compare_with_cbeta(const tabular::Solution& solution) {
  CbetaComparison result;
  std::array<std::vector<Point>, 3> points;
  const tabular::StrategyTable::Layer& layer = solution.table.layers().front();
  for (std::size_t row = 0; row < layer.size(); ++row) {
    const auto coordinates = solution.game->coordinates(layer.state(row), solution.request.seat);
    const int x = coordinates[0];
    const int y = coordinates[1];
    if (std::max(x, y) <= kCbetaTopAmmo) {
      result.probabilities.push_back(worst_action(x, y, layer.probabilities(row)));
    }
    if (x <= y) continue;
    result.values.push_back({x, y, layer.value(row), 0});
    if (x == 1) {
      result.k = layer.value(row);
    } else {
      points[place_of(x, y).curve].push_back({place_of(x, y).n, layer.value(row)});
    }
  }

  const std::array curves{Saturation::fit(points[0]), Saturation::fit(points[1]),
                          Saturation::fit(points[2])};
  result.against_none = curves[0];
  result.against_one = curves[1];
  result.against_more = curves[2];
  for (auto& state : result.values) {
    const Place place = place_of(state.ammo, state.opponent_ammo);
    state.fitted = state.ammo == 1 ? result.k : curves[place.curve].at(place.n);
  }
  rank_by(result.values, [](const auto& state) { return std::abs(state.truth - state.fitted); });
  rank_by(result.probabilities,
          [](const auto& state) { return std::abs(state.truth - state.published); });
  return result;
}

}  // namespace standoff::duel
