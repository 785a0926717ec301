#include "solvers/statistics/ratings.hpp"

#include <algorithm>
#include <boost/math/tools/roots.hpp>
#include <cmath>
#include <numbers>

#include "solvers/matrix/matrix.hpp"

namespace standoff::statistics {
namespace {

using matrix::Matrix;

/// Strengths are log odds until the end.
constexpr double kEloPerLogOdds = 400 / std::numbers::ln10;

double expected_score(double lead) {
  return 1 / (1 + std::exp(-lead));
}

/// Whether a chain of points taken leads from this player to every other, or back.
bool links_all(const ScoreTable& scores, std::size_t start, bool backwards) {
  std::vector<std::size_t> found{start};
  std::vector<bool> is_found(scores.size());
  is_found[start] = true;
  for (std::size_t next = 0; next < found.size(); ++next) {
    for (std::size_t player = 0; player < scores.size(); ++player) {
      const std::size_t from = found[next];
      if (is_found[player] || (backwards ? scores[player][from] : scores[from][player]).value == 0)
        continue;
      is_found[player] = true;
      found.push_back(player);
    }
  }
  return found.size() == scores.size();
}

ScoreTable with_one_draw(ScoreTable scores, double games) {
  for (std::vector<Estimate>& row : scores) {
    for (auto& [value, interval] : row) {
      value = (value * games + 0.5) / (games + 1);
      interval = {std::min(interval.lower, value), std::max(interval.upper, value)};
    }
  }
  return scores;
}

/// By Gauss-Jordan elimination, which needs no pivoting on a positive definite matrix.
Matrix inverse_of(Matrix a) {
  for (std::size_t k = 0; k < a.rows(); ++k) {
    const double pivot = std::exchange(a(k, k), 1);
    for (std::size_t j = 0; j < a.rows(); ++j) a(k, j) /= pivot;
    for (std::size_t i = 0; i < a.rows(); ++i) {
      if (i == k) continue;
      const double factor = std::exchange(a(i, k), 0);
      for (std::size_t j = 0; j < a.rows(); ++j) a(i, j) -= factor * a(k, j);
    }
  }
  return a;
}

/// How far each strength moves for a point more in each player's total score. It is the inverse of
/// the likelihood's curvature, to which a constant is added to hold the strengths' mean at 0.
Matrix sensitivities_at(const std::vector<double>& strengths) {
  const std::size_t count = strengths.size();
  Matrix curvature(count, count);
  for (std::size_t i = 0; i < count; ++i) {
    for (std::size_t j = 0; j < count; ++j) {
      const double lead = strengths[i] - strengths[j];
      const double slope = expected_score(lead) * expected_score(-lead);
      curvature(i, i) += slope;
      curvature(i, j) += 1 / static_cast<double>(count) - slope;
    }
  }
  return inverse_of(std::move(curvature));
}

/// Newton's method, until each player's total score is the one expected of it.
std::vector<double> fit_strengths(const ScoreTable& scores) {
  constexpr int kMostSteps = 500;
  constexpr double kSettled = 1e-9;
  const std::size_t count = scores.size();
  std::vector<double> strengths(count);
  double longest = kInfinity;
  for (int step = 0; step < kMostSteps && longest > kSettled; ++step) {
    const Matrix sensitivities = sensitivities_at(strengths);
    std::vector<double> moves(count);
    for (std::size_t i = 0; i < count; ++i) {
      double surplus = 0;
      for (std::size_t j = 0; j < count; ++j) {
        if (i != j) surplus += scores[i][j].value - expected_score(strengths[i] - strengths[j]);
      }
      for (std::size_t k = 0; k < count; ++k) moves[k] += sensitivities(i, k) * surplus;
    }
    longest = std::max(std::ranges::max(moves), -std::ranges::min(moves));
    // A long step is shortened, since the curvature holds only nearby.
    for (std::size_t i = 0; i < count; ++i) strengths[i] += moves[i] / std::max(1.0, longest / 2);
  }
  return strengths;
}

/// The strength at which a player would expect this total score from the others as they stand.
double strength_for(double total, std::size_t player, const std::vector<double>& strengths) {
  constexpr double kFarthest = 50;
  constexpr int kBits = 40;
  const auto surplus_at = [&](double strength) {
    double surplus = -total;
    for (std::size_t j = 0; j < strengths.size(); ++j) {
      if (j != player) surplus += expected_score(strength - strengths[j]);
    }
    return surplus;
  };
  const double least = strengths[player] - kFarthest;
  const double most = strengths[player] + kFarthest;
  constexpr double kRounding = 1e-12;
  if (surplus_at(least) >= -kRounding) return -kInfinity;
  if (surplus_at(most) <= kRounding) return kInfinity;
  return boost::math::tools::bisect(surplus_at, least, most,
                                    boost::math::tools::eps_tolerance<double>(kBits))
      .first;
}

/// The wider of two approximations: one is linear in every pair's score, and the other follows the
/// curve, which matters near a clean sweep, but in the player's own total alone.
Bounds interval_of(std::size_t player, const ScoreTable& scores,
                   const std::vector<double>& strengths, const Matrix& sensitivities) {
  WeightedSum of_strength;
  WeightedSum of_total;
  for (std::size_t i = 0; i < scores.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      of_strength.add(sensitivities(player, i) - sensitivities(player, j), scores[i][j]);
    }
    if (i != player) of_total.add(1, scores[player][i]);
  }
  const double own = strengths[player];
  const auto centred = [&](double score) {
    return own + (strength_for(score, player, strengths) - own) *
                     (1 - 1 / static_cast<double>(scores.size()));
  };
  const auto [sum, linear] = of_strength.estimate();
  const Bounds totals = of_total.estimate().interval;
  return {std::min(own + linear.lower - sum, centred(totals.lower)),
          std::max(own + linear.upper - sum, centred(totals.upper))};
}

}  // namespace

std::vector<Estimate> elo_ratings(const ScoreTable& scores, std::uint64_t games) {
  const bool has_fit = links_all(scores, 0, false) && links_all(scores, 0, true);
  const ScoreTable fitted = has_fit ? scores : with_one_draw(scores, static_cast<double>(games));
  const std::vector<double> strengths = fit_strengths(fitted);
  const Matrix sensitivities = sensitivities_at(strengths);
  std::vector<Estimate> ratings;
  for (std::size_t player = 0; player < scores.size(); ++player) {
    Bounds interval = interval_of(player, fitted, strengths, sensitivities);
    // The imagined draws bound no lead that the games left open.
    if (!has_fit && !links_all(scores, player, false)) interval.lower = -kInfinity;
    if (!has_fit && !links_all(scores, player, true)) interval.upper = kInfinity;
    ratings.push_back({kEloPerLogOdds * strengths[player],
                       {kEloPerLogOdds * interval.lower, kEloPerLogOdds * interval.upper}});
  }
  return ratings;
}

}  // namespace standoff::statistics
