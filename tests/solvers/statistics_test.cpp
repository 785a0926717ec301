#include <catch2/catch.hpp>
#include <cmath>

#include "solvers/matrix/max_entropy.hpp"
#include "solvers/statistics/intervals.hpp"
#include "solvers/statistics/random.hpp"
#include "solvers/statistics/ratings.hpp"

namespace standoff::statistics {
namespace {

constexpr Bounds kRange{-1, 1};

double win_or_loss(double mean, Random& random) {
  return random.uniform() < (1 + mean) / 2 ? 1 : -1;
}

TEST_CASE("the interval for a chance has the closed form at both ends") {
  CHECK(chance_interval(0, 10).upper == Approx(1 - std::pow(0.025, 0.1)));
  CHECK(chance_interval(10, 10).lower == Approx(std::pow(0.025, 0.1)));
  CHECK(chance_interval(1, 10).lower == Approx(1 - std::pow(0.975, 0.1)));
}

TEST_CASE("intervals that must hold together widen as the printed tables of quantiles say") {
  CHECK(joint_widening(1, std::nullopt) == Approx(1));
  CHECK(joint_widening(5, std::nullopt) == Approx(2.576 / 1.960).epsilon(1e-3));
  CHECK(joint_widening(25, 10) == Approx(4.297 / 2.262).epsilon(1e-3));
}

TEST_CASE("intervals for independent draws cover the mean, also near the range's end") {
  for (const double mean : {0.0, 0.6, 0.98}) {
    Random random({.seed = 1});
    int misses = 0;
    for (int trial = 0; trial < 2000; ++trial) {
      Sample sample;
      for (int draw = 0; draw < 200; ++draw) sample.add(win_or_loss(mean, random));
      misses += independent_interval(sample, kRange).contains(mean) ? 0 : 1;
    }
    CHECK(misses < 140);
    CHECK(misses > 10);
  }
}

TEST_CASE("a sequential test rarely finds a difference that is not there, however often it looks") {
  int alarms = 0;
  int misses = 0;
  Random random({.seed = 2});
  for (int trial = 0; trial < 300; ++trial) {
    SequentialTest test(kRange, 0.001);
    for (int draw = 0; draw < 300 && test.verdict() == Sign::Undecided; ++draw)
      test.add(win_or_loss(0, random));
    alarms += test.verdict() == Sign::Undecided ? 0 : 1;
    misses += test.interval().contains(0) ? 0 : 1;
  }
  CHECK(alarms <= 15);
  CHECK(misses == alarms);
}

TEST_CASE("a confidence sequence holds the mean at all times together, and closes in on it") {
  for (const double mean : {0.0, 0.98}) {
    Random random({.seed = 3});
    int misses = 0;
    for (int trial = 0; trial < 300; ++trial) {
      ConfidenceSequence sequence(kRange, 0.025);
      bool has_missed = false;
      for (int batch = 0; batch < 500; ++batch) {
        Sample draws;
        for (int draw = 0; draw <= batch % 3; ++draw) draws.add(win_or_loss(mean, random));
        sequence.add(draws);
        has_missed = has_missed || !sequence.interval().contains(mean);
      }
      misses += has_missed ? 1 : 0;
      // After 1,000 draws a fixed interval is 0.124 wide at a mean of 0.
      REQUIRE(sequence.interval().width() < 0.3);
    }
    CHECK(misses <= 15);
  }
}

TEST_CASE("winning ten games in eleven is 400 Elo") {
  const auto ratings = elo_ratings({{{}, {10.0 / 11, {0.5, 1}}}, {{1.0 / 11, {0, 0.5}}, {}}}, 11);
  CHECK(ratings[0].value == Approx(200));
  CHECK(ratings[1].value == Approx(-200));
  CHECK(ratings[0].interval.upper == kInfinity);
}

TEST_CASE("ratings recover the strengths behind a table of expected scores") {
  const std::vector<double> truth{-900, -150, -100, 50, 1100};
  ScoreTable scores;
  for (const double own : truth) {
    std::vector<Estimate>& row = scores.emplace_back();
    for (const double other : truth) {
      const double score = 1 / (1 + std::pow(10, (other - own) / 400));
      row.push_back({score, {score, score}});
    }
  }
  const std::vector<Estimate> ratings = elo_ratings(scores, 1000);
  for (std::size_t player = 0; player < truth.size(); ++player) {
    CHECK(ratings[player].value == Approx(truth[player]));
  }
}

TEST_CASE("a clean sweep is rated as if one more game had been drawn") {
  const auto ratings = elo_ratings({{{}, {1, {0.9, 1}}}, {{0, {0, 0.1}}, {}}}, 50);
  CHECK(ratings[0].value - ratings[1].value == Approx(400 * std::log10(50.5 / 0.5)));
}

TEST_CASE("the equilibrium of most entropy splits a copied action's share evenly") {
  const std::vector<double> weights = matrix::max_entropy_strategy({{0, 1, -2, -2, 1},
                                                                    {-1, 0, 1, 1, 1},
                                                                    {2, -1, 0, 0, 1},
                                                                    {2, -1, 0, 0, 1},
                                                                    {-1, -1, -1, -1, 0}});
  CHECK_THAT(weights,
             Catch::Matchers::Approx(std::vector{0.25, 0.5, 0.125, 0.125, 0.0}).margin(1e-6));
}

}  // namespace
}  // namespace standoff::statistics
