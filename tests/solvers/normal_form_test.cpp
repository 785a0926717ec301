#include <catch2/catch.hpp>

#include <numeric>

#include "solvers/normal_form/equilibria.hpp"
#include "solvers/statistics/random.hpp"

namespace standoff::normal_form {
namespace {

/// Whole payoffs from 0 to `most`, for 3 to 5 players.
Game seeded_game(std::uint64_t seed, std::size_t most) {
  statistics::Random random({seed});
  std::vector<std::size_t> actions(3 + seed % 3);
  for (std::size_t& count : actions) count = 2 + random.below(actions.size() == 3 ? 4 : 2);
  Game game(actions);
  for (std::size_t player = 0; player < game.players(); ++player) {
    for (std::size_t outcome = 0; outcome < game.outcomes(); ++outcome)
      game.payoff(player, outcome) = random.below(most + 1);
  }
  return game;
}

/// Pure equilibria would spare the solver its work, so each is spoilt by a better reply.
Game game_without_pure_equilibria(std::uint64_t seed, std::size_t most) {
  Game game = seeded_game(seed, most);
  statistics::Random random({.seed = seed, .round = 1});
  for (std::vector<std::size_t> pure; !(pure = pure_equilibria(game, 1, {})).empty();) {
    const std::size_t player = random.below(game.players());
    const std::size_t action = (game.action_in(pure.front(), player) + 1) % game.actions(player);
    game.payoff(player, pure.front()) = random.below(most);
    game.payoff(player, game.with_action(pure.front(), player, action)) = most;
  }
  return game;
}

/// By the definition, one outcome at a time.
double regret_by_definition(const Game& game, const Profile& profile) {
  double regret = 0;
  for (std::size_t player = 0; player < game.players(); ++player) {
    std::vector<long double> gains(game.actions(player));
    for (std::size_t outcome = 0; outcome < game.outcomes(); ++outcome) {
      long double chance = 1;
      for (std::size_t own = 0; own < game.players(); ++own)
        chance *= profile[own][game.action_in(outcome, own)].get_d();
      for (std::size_t action = 0; action < gains.size(); ++action) {
        gains[action] +=
            chance * (game.payoffs(player)[game.with_action(outcome, player, action)].get_d() -
                      game.payoffs(player)[outcome].get_d());
      }
    }
    regret = std::max(regret, static_cast<double>(std::ranges::max(gains)));
  }
  return regret;
}

TEST_CASE(
    "games of 3 to 5 players with small whole payoffs are solved, also without pure equilibria",
    "[normal_form]") {
  for (std::uint64_t seed = 0; seed < 1000; ++seed) {
    CAPTURE(seed);
    const std::size_t most = std::array<std::size_t, 4>{1, 2, 3, 9}[seed / 3 % 4];
    for (const Game& game : {seeded_game(seed, most), game_without_pure_equilibria(seed, most)}) {
      const Equilibrium found = find_equilibrium(game, {.tolerance = 1e-9});
      REQUIRE(found.judgement.regret().get_d() <= 1e-9);
      REQUIRE(regret_by_definition(game, found.strategies) <= 1e-9);
    }
  }
}

TEST_CASE("a few huge payoffs do not hide the small ones", "[normal_form]") {
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    CAPTURE(seed);
    Game game = game_without_pure_equilibria(seed, 9);
    for (std::size_t player = 0; player < game.players(); ++player)
      game.payoff(player, (seed + player) % game.outcomes()) = -100'000;
    const Equilibrium found = find_equilibrium(game, {.tolerance = 1e-9});
    REQUIRE(regret_by_definition(game, found.strategies) <= 1e-9);
  }
}

TEST_CASE("the exact judge agrees with the definition", "[normal_form]") {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    const Game game = seeded_game(seed, 9);
    statistics::Random random({seed});
    Profile profile;
    while (profile.size() < game.players()) {
      std::vector<mpq_class> weights(game.actions(profile.size()));
      for (mpq_class& weight : weights) weight = 1 + random.below(9);
      profile.push_back(bimatrix::strategy_of(weights));
    }
    REQUIRE(judge(game, profile).regret().get_d() ==
            Approx(regret_by_definition(game, profile)).margin(1e-12));
  }
}

TEST_CASE("the best correlated equilibrium lies between a Nash one and the best coarse one",
          "[normal_form]") {
  const auto welfare = [](const Judgement& judgement) {
    return std::accumulate(judgement.payoffs.begin(), judgement.payoffs.end(), mpq_class(0))
        .get_d();
  };
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    CAPTURE(seed);
    const Game game = seeded_game(seed, 9);
    const Settings settings{.tolerance = 1e-9};
    const CorrelatedEquilibrium fine =
        best_correlated_equilibrium(game, Deviations::Informed, true, settings);
    const CorrelatedEquilibrium coarse =
        best_correlated_equilibrium(game, Deviations::Blind, true, settings);
    REQUIRE((fine.judgement.regret() == 0 && coarse.judgement.regret() == 0));
    REQUIRE(welfare(find_equilibrium(game, settings).judgement) <= welfare(fine.judgement) + 1e-9);
    REQUIRE(welfare(fine.judgement) <= welfare(coarse.judgement));
  }
}

}  // namespace
}  // namespace standoff::normal_form
