// Runs each kind of interval, and the sequential test, on hard cases whose answers are known.
#include <catch2/catch.hpp>
#include <cmath>

#include "games/arena/evaluation.hpp"
#include "games/arena/tournament.hpp"

namespace standoff::arena {
namespace {

constexpr int kSeeds = 400;
constexpr double kLeastCoverage = 0.93;

struct Rated final : Agent {
  double elo = 0;
  /// Added after each game.
  double progress = 0;
};

double chance_to_win(double lead) {
  return 1 / (1 + std::pow(10, -lead / 400));
}

/// The winner is drawn by Elo's formula, with an edge for the first seat.
class Ladder final : public Game {
 public:
  explicit Ladder(double edge = 0) : Game({}, {}), edge_(edge) {}

  GameResult play(std::span<const Seat> seats,
                  const statistics::StreamName& stream) const override {
    auto& first = static_cast<Rated&>(*seats[0].agent);
    auto& second = static_cast<Rated&>(*seats[1].agent);
    const bool wins =
        random_for(stream, kChanceStream).uniform() < chance_to_win(edge_ + first.elo - second.elo);
    first.elo += first.progress;
    second.elo += second.progress;
    if (wins) return {{Result::Win, Result::Loss}, {1, -1}, {}};
    return {{Result::Loss, Result::Win}, {-1, 1}, {}};
  }

 private:
  [[nodiscard]] AgentForms agent_forms() const override { return {}; }
  [[nodiscard]] Entrant enter_built_in(const AgentSpec& /*spec*/) const override { return {}; }
  [[nodiscard]] Entrant enter_file(const AgentSpec& /*spec*/) const override { return {}; }
  [[nodiscard]] Entrant enter_command(const AgentSpec& /*spec*/) const override { return {}; }

  double edge_;
};

Entrant steady(double elo, double progress = 0) {
  return {.recall = progress == 0 ? Recall::None : Recall::PerOpponent,
          .create = [=](std::uint32_t) {
            auto agent = std::make_unique<Rated>();
            agent->elo = elo;
            agent->progress = progress;
            return agent;
          }};
}

/// A program that is hopeless in this share of its processes.
Entrant moody(double elo, double share) {
  constexpr double kHopeless = -10'000;
  return {.recall = Recall::Everything, .is_foreign = true, .create = [=](std::uint32_t seed) {
            return steady(statistics::Random({.seed = seed}).uniform() < share ? kHopeless : elo)
                .create(seed);
          }};
}

/// The share of seeds for which `holds` is true of a run of this length.
double share_of_seeds(std::uint64_t games, std::uint32_t repeats, const auto& holds) {
  int count = 0;
  for (std::uint64_t seed = 1; seed <= kSeeds; ++seed) {
    count += holds(RunSettings{
                 .context = {.seed = seed, .threads = {1}}, .games = games, .repeats = repeats})
                 ? 1
                 : 0;
  }
  return count / double{kSeeds};
}

double coverage_of_mean(const Entrant& agent, double mean, std::uint64_t games,
                        std::uint32_t matches) {
  return share_of_seeds(games, matches, [&](const RunSettings& settings) {
    return evaluate(Ladder(), std::array{agent, steady(0)}, 0, settings)
        .scorecards.front()
        .score.mean.interval.contains(mean);
  });
}

TEST_CASE("calibration: intervals and the sequential test keep their word") {
  SECTION("independent games, also near a clean sweep") {
    const double elo = GENERATE(0, 400, 800);
    CHECK(coverage_of_mean(steady(elo), 2 * chance_to_win(elo) - 1, 20, 10) >= kLeastCoverage);
  }
  SECTION("a learner, in one match and in several") {
    double mean = 0;
    for (int game = 0; game < 40; ++game) mean += (2 * chance_to_win(20 * game) - 1) / 40;
    CHECK(coverage_of_mean(steady(0, 20), mean, 40, GENERATE(1U, 2U, 10U)) >= kLeastCoverage);
  }
  SECTION("a program that is bad in a few of its processes") {
    const double share = GENERATE(0.02, 0.1, 0.5);
    const double elo = GENERATE(0, 2000);
    const double mean = (1 - share) * 2 * chance_to_win(elo) - 1;
    CHECK(coverage_of_mean(moody(elo, share), mean, 20, GENERATE(1U, 3U, 10U, 50U)) >=
          kLeastCoverage);
  }
  SECTION("a score that stops when its interval is tight") {
    const double share = GENERATE(0.0, 0.02, 0.3);
    const double elo = GENERATE(-100, -800);
    const double mean = (1 - share) * 2 * chance_to_win(elo) - 1;
    CHECK(share_of_seeds(10, 300, [&](const RunSettings& settings) {
            const FreshScore fresh =
                score_response(Ladder(), share > 0 ? moody(elo, share) : steady(elo), 0, steady(0),
                               0, settings, {.precision = 0.08});
            return fresh.ending == Stop::Tight && fresh.score.mean.interval.contains(mean);
          }) >= kLeastCoverage);
  }
  SECTION("ratings, of a close field and of one with clean sweeps") {
    const double step = GENERATE(50, 400);
    const std::uint64_t games = GENERATE(10U, 100U);
    const std::array field{steady(-1.5 * step), steady(-0.5 * step), steady(0.5 * step),
                           steady(1.5 * step)};
    const std::size_t place = GENERATE(0U, 2U);
    CHECK(share_of_seeds(games, 1, [&](const RunSettings& settings) {
            const auto table =
                play_round_robin(Ladder(), field, settings).cross_table.value_or(CrossTable{});
            return table.ratings.at(place).interval.contains((static_cast<double>(place) - 1.5) *
                                                             step);
          }) >= kLeastCoverage);
  }
  SECTION("the chance of the title") {
    CHECK(share_of_seeds(1, 30, [](const RunSettings& settings) {
            return play_elimination(Ladder(), std::array{steady(400), steady(0)}, settings)
                .title_chances.front()
                .interval.contains(10.0 / 11);
          }) >= kLeastCoverage);
  }
  SECTION("the sequential test, between equals where the first seat nearly always wins") {
    const Entrant agent = GENERATE(steady(0), moody(0, 0.1));
    CHECK(share_of_seeds(GENERATE(1U, 3U, 4U), 100, [&](const RunSettings& settings) {
            const Evaluation test = compare(Ladder(600), std::array{agent, agent}, 0.02, settings);
            return test.verdict != statistics::Sign::Positive &&
                   test.verdict != statistics::Sign::Negative &&
                   test.scorecards.front().score.mean.interval.contains(0);
          }) >= kLeastCoverage);
  }
  SECTION("the sequential test finds a true lead") {
    CHECK(
        share_of_seeds(3, 400, [](const RunSettings& settings) {
          return compare(Ladder(200), std::array{steady(150), steady(0)}, 0.02, settings).verdict ==
                 statistics::Sign::Positive;
        }) >= kLeastCoverage);
  }
}

}  // namespace
}  // namespace standoff::arena
