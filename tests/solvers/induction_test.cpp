#include <algorithm>
#include <set>

#include "solvers/stochastic/backward_induction.hpp"
#include "solvers/stochastic/best_response.hpp"
#include "solvers/stochastic/builder.hpp"
#include "solvers/stochastic/reachability.hpp"
#include "tests/support/property.hpp"
#include "tests/support/random_games.hpp"

namespace standoff::stochastic {
namespace {

using test::check_property;
using test::pick;

Game random_limited_game() {
  return test::random_game({.turns = pick(1, 4),
                            .discount = pick(0, 1) == 0 ? 1 : 0.75,
                            .unfinished = pick(-1, 1) / 2.0},
                           pick(0, 1) == 0 ? test::Rewards::AtTheEnd : test::Rewards::Anywhere);
}

bool holds(Bounds bounds, const mpq_class& value) {
  return bounds.lower <= value && value <= bounds.upper;
}

TEST_CASE("every state's bounds hold its exact value", "[induction]") {
  const matrix::Method method = GENERATE(matrix::Method::Fast, matrix::Method::Glpk);
  check_property(200, [&] {
    const Game game = random_limited_game();
    std::vector<mpq_class> exact(game.state_count(), game.terms().unfinished);
    const InductionResult result =
        solve_by_induction(game, {.method = method}, [&](const SolvedTurn& turn) {
          exact = test::exact_turn(game, exact);
          for (StateId state = 0; state < game.state_count(); ++state) {
            if (!turn.can_occur(state)) continue;
            RC_ASSERT(holds(turn.bounds(state), exact[state]));
            RC_ASSERT(std::abs(turn.value(state) - exact[state].get_d()) < 1e-10);
          }
        });
    RC_ASSERT(result.gap <= 1e-9);
    RC_ASSERT(holds(result.bounds, exact[0]));
  });
}

/// The first player's payoff when `player` keeps to `weights` and the other responds best.
mpq_class exact_response(const Game& game, Player player,
                         const std::vector<std::vector<double>>& weights) {
  std::vector<mpq_class> values(game.state_count(), game.terms().unfinished);
  for (int turn = 0; turn < game.terms().turns; ++turn) {
    const std::vector<mpq_class> next = values;
    for (StateId state = 0; state < game.state_count(); ++state) {
      const matrix::ExactMatrix stage = test::exact_stage(game, state, next);
      std::vector<mpq_class> replies(game.stage(state).actions(other(player)));
      mpq_class total;
      for (std::size_t action = 0; action < weights[state].size(); ++action) {
        total += weights[state][action];
        for (std::size_t reply = 0; reply < replies.size(); ++reply) {
          replies[reply] += weights[state][action] *
                            (player == Player::First ? stage(action, reply) : stage(reply, action));
        }
      }
      const auto [least, most] = std::ranges::minmax(replies);
      values[state] = (player == Player::First ? least : most) / total;
    }
  }
  return values[0];
}

TEST_CASE("a best response to any policy matches exact arithmetic", "[induction]") {
  check_property(200, [] {
    const Game game = random_limited_game();
    const Player player = pick(0, 1) == 0 ? Player::First : Player::Second;
    std::vector<std::vector<double>> weights(game.state_count());
    for (StateId state = 0; state < game.state_count(); ++state) {
      weights[state].push_back(pick(1, 7));
      while (weights[state].size() < game.stage(state).actions(player)) {
        weights[state].push_back(pick(0, 7));
      }
    }
    const Bounds bounds = payoff_against_best_response(
        game, player, [&](int, StateId state) { return std::span<const double>(weights[state]); },
        {});
    RC_ASSERT(holds(bounds.seen_by(player), exact_response(game, player, weights)));
    RC_ASSERT(bounds.width() < 1e-12);
  });
}

TEST_CASE("reachability matches a plain search", "[induction]") {
  check_property(200, [] {
    const int turns = pick(1, 30);
    const Game game = test::random_game({.turns = turns}, test::Rewards::AtTheEnd);
    const Reachability reachability(game);
    std::set<StateId> layer{0};
    std::uint64_t count = 0;
    for (int turn = 0; turn < turns; ++turn) {
      std::set<StateId> next;
      for (StateId state = 0; state < game.state_count(); ++state) {
        RC_ASSERT(reachability.contains(turn, state) == layer.contains(state));
        if (layer.contains(state))
          game.for_each_successor(state, [&](StateId s) { next.insert(s); });
      }
      count += std::exchange(layer, next).size();
    }
    RC_ASSERT(reachability.count() == count);
  });
}

TEST_CASE("a player who can wait walks on to the goal all the same", "[induction]") {
  GameBuilder builder({.turns = 50});
  const Transition goal = builder.add_ending(1);
  for (StateId state = 0; state < 5; ++state) {
    const Transition onwards = state == 4 ? goal : Transition::to_state(state + 1);
    builder.add_state(2, 1, std::vector{Transition::to_state(state), onwards});
  }
  const Game game = std::move(builder).build();
  solve_by_induction(game, {}, [](const SolvedTurn& turn) {
    std::vector<double> strategy;
    turn.copy_strategy(0, Player::First, strategy);
    CHECK(strategy == std::vector<double>{0, 1});
  });
}

TEST_CASE("stages too large for the kernel are solved", "[induction]") {
  constexpr std::size_t kPlaces = 20;  // Find the hider in one of 20 places, in three tries.
  GameBuilder builder({.turns = 3});
  std::vector<Transition> cells(kPlaces * kPlaces, Transition::to_state(0));
  for (std::size_t place = 0; place < kPlaces; ++place) {
    cells[place * kPlaces + place] = builder.add_ending(1);
  }
  builder.add_state(kPlaces, kPlaces, cells);
  const InductionResult result = solve_by_induction(std::move(builder).build(), {});
  CHECK(holds(result.bounds, mpq_class(8000 - 19 * 19 * 19, 8000)));
  CHECK(result.gap < 1e-12);
}

TEST_CASE("the builder refuses what is not a game", "[induction]") {
  using Catch::Contains;
  CHECK_THROWS_WITH(GameBuilder({.turns = 0}), Contains("turn"));
  CHECK_THROWS_WITH(GameBuilder({.turns = 1, .discount = 0}), Contains("discount"));
  GameBuilder builder({});
  CHECK_THROWS_WITH(builder.add_lottery(std::vector<Outcome>{{.chance = 0.9}}), Contains("sum"));
  CHECK_THROWS_WITH(builder.add_ending(kInfinity), Contains("finite"));
  CHECK_THROWS_WITH(builder.add_state(0, 1, {}), Contains("action"));

  builder.add_state(1, 1, std::vector{builder.add_ending(1)});
  GameBuilder lopsided = builder;
  lopsided.declare_symmetric({0});
  CHECK_THROWS_WITH(std::move(lopsided).build(), Contains("symmetric"));
  builder.add_state(1, 1, std::vector{Transition::to_state(2)});
  CHECK_THROWS_WITH(std::move(builder).build(), Contains("never added"));
}

}  // namespace
}  // namespace standoff::stochastic
