#include <catch2/catch.hpp>
#include <cmath>
#include <map>

#include "games/arena/evaluation.hpp"
#include "games/arena/tournament.hpp"
#include "games/duel/arena_game.hpp"
#include "tests/support/reference.hpp"

namespace standoff::duel {
namespace {

using test::Header;

TEST_CASE("all 136 pairings agree with the contest's own code") {
  const ArenaGame game({}, {});
  const auto pairings = test::read_cells("duel/pairings.csv", Header::Skip);
  REQUIRE(pairings.size() == 136);
  double squares = 0;
  for (const auto& row : pairings) {
    const std::uint32_t matches = row[0] == "monte" || row[1] == "monte" ? 20 : 400;
    const arena::Tally total =
        evaluate(game, enter_all(game, std::span(row).first(2)), 0, {.repeats = matches})
            .scorecards.front()
            .score.total;
    const auto z_score = [&](std::uint64_t count, std::size_t mean, std::size_t deviation) {
      // A deviation of zero can hide a rare event.
      const double error = std::max(std::stod(row[deviation]), 0.3) *
                           std::sqrt(1.0 / matches + 1 / std::stod(row[2]));
      return (static_cast<double>(count) / matches - std::stod(row[mean])) / error;
    };
    INFO(row[0] << " against " << row[1]);
    CHECK(std::abs(z_score(total.wins, 3, 6)) < 4);
    CHECK(std::abs(z_score(total.losses, 5, 7)) < 4);
    squares += std::pow(z_score(total.wins, 3, 6), 2);
  }
  CHECK(squares < 136);
}

TEST_CASE("round one scores as it did in 2017") {
  std::map<std::string, double> variances;
  for (const auto& row : test::read_cells("duel/pairings.csv", Header::Skip)) {
    variances[row[0]] += std::pow(std::stod(row[6]), 2);
    variances[row[1]] += std::pow(std::stod(row[7]), 2);
  }
  const ArenaGame game({}, {});
  const std::vector<arena::Entrant> entrants = enter_all(game, game.facts().entrants);
  std::map<std::string, double> points;
  for (const arena::Standing& standing : play_elimination(game, entrants, {}).standings) {
    points[entrants[standing.entrant].label] = static_cast<double>(standing.rounds.front());
  }
  REQUIRE(points.size() == 17);
  for (const auto& row : test::read_cells("duel/scoreboard_2017.csv", Header::Skip)) {
    INFO(row[0]);
    CHECK(std::abs(points.at(row[0]) - std::stod(row[2])) <
          3.5 * std::sqrt(2 * variances.at(row[0])));
  }
}

TEST_CASE("botrobot is its published table") {
  std::map<std::pair<int, int>, std::string> published;
  for (const auto& row : test::read_cells("duel/botrobot.csv", Header::Skip)) {
    published[{std::stoi(row[0]), std::stoi(row[1])}] = row[2];
  }
  const ArenaGame game({}, {});
  const std::unique_ptr<arena::Agent> agent = game.enter("botrobot").create(0);
  Random random({});
  for (int a = 0; a < 20; ++a) {
    for (int b = 0; b < 20; ++b) {
      published.try_emplace({a, b}, "metal");
      CHECK(name_of(dynamic_cast<Bot&>(*agent).act({50, a, b}, random)) == published[{a, b}]);
    }
  }
}

TEST_CASE("intervals cover the mean although a learner's games depend on each other") {
  const ArenaGame game({}, {});
  const std::vector<arena::Entrant> entrants =
      enter_all(game, std::vector<std::string>{"studious", "turtle"});
  const auto mean_of = [&](std::uint64_t seed, std::uint32_t matches) {
    return evaluate(game, entrants, 0,
                    {.context = {.seed = seed, .threads = {1}}, .repeats = matches})
        .scorecards.front()
        .score.mean;
  };
  const double truth = mean_of(0, 10'000).value;
  int misses = 0;
  for (std::uint64_t seed = 1; seed <= 400; ++seed)
    misses += mean_of(seed, 10).interval.contains(truth) ? 0 : 1;
  CHECK(misses <= 32);
}

}  // namespace
}  // namespace standoff::duel
