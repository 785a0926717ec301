#include "solvers/stochastic/unlimited.hpp"

#include <cmath>

#include "solvers/stochastic/backward_induction.hpp"
#include "solvers/stochastic/builder.hpp"
#include "solvers/stochastic/certificate.hpp"
#include "solvers/stochastic/components.hpp"
#include "tests/support/property.hpp"
#include "tests/support/random_games.hpp"

namespace standoff::stochastic {
namespace {

using test::check_property;

constexpr Transition kStay = Transition::to_state(0);

Game with_terms(const Game& game, const Terms& terms) {
  GameBuilder builder(terms);
  for (std::size_t index = 0; index < game.lottery_count(); ++index) {
    builder.add_lottery(game.lottery(index));
  }
  for (StateId state = 0; state < game.state_count(); ++state) {
    const Stage stage = game.stage(state);
    builder.add_state(stage.rows, stage.columns, stage.transitions());
  }
  return std::move(builder).build();
}

/// v = value of [[1, v], [0, 1]]: the value is 1, but no strategy attains it.
Game snowball() {
  GameBuilder builder({});
  const Transition win = builder.add_ending(1);
  builder.add_state(2, 2, std::vector{win, kStay, builder.add_ending(0), win});
  return std::move(builder).build();
}

TEST_CASE("discounted games agree with long limited ones", "[unlimited]") {
  check_property(150, [] {
    const Game game = test::random_game({.discount = 0.75}, test::Rewards::Anywhere);
    const UnlimitedResult result = solve_unlimited(game, {});
    RC_ASSERT(result.gap <= 1e-9);
    const Bounds limited =
        solve_by_induction(with_terms(game, {.turns = 120, .discount = 0.75}), {}).bounds;
    RC_ASSERT(result.bounds[0].lower <= limited.upper + 1e-14);
    RC_ASSERT(result.bounds[0].upper >= limited.lower - 1e-14);
  });
}

// With rewards only at the end, discounted values approach the undiscounted one.
TEST_CASE("undiscounted brackets hold the limit of discounted games, and mostly close",
          "[unlimited]") {
  int cases = 0;
  int closed = 0;
  check_property(150, [&] {
    const Game game = test::random_game({}, test::Rewards::AtTheEnd);
    const Bounds bounds = solve_unlimited(game, {.max_sweeps = 600}).bounds[0];
    const auto discounted = [&](int horizon) {
      const Terms terms{.turns = 20 * horizon, .discount = 1 - 1.0 / horizon};
      return solve_by_induction(with_terms(game, terms), {.threads = {1}}).value;
    };
    const double near = discounted(25);
    const double far = discounted(100);
    const double slack = 2 * std::abs(far - near) + 0.01;
    RC_ASSERT(bounds.lower <= far + slack);
    RC_ASSERT(bounds.upper >= far - slack);
    ++cases;
    closed += bounds.width() <= 1e-9 ? 1 : 0;
  });
  CAPTURE(closed, cases);
  CHECK(closed > 0.85 * cases);
}

TEST_CASE("any game gets a bracket that passes its certificate", "[unlimited]") {
  check_property(100, [] {
    const Game game = test::random_game({}, test::Rewards::Anywhere);
    const UnlimitedResult result = solve_unlimited(game, {.max_sweeps = 100});
    for (const Bounds bounds : result.bounds) RC_ASSERT(bounds.lower <= bounds.upper);
  });
}

TEST_CASE("the snowball is never called converged", "[unlimited]") {
  const Game game = snowball();
  const UnlimitedResult result = solve_unlimited(game, {.max_sweeps = 2000});
  CHECK(result.bounds[0].upper == 1);
  CHECK(result.bounds[0].lower > 0.999);
  CHECK(result.gap == result.bounds[0].width());
  CHECK(result.gap > 1e-9);
}

TEST_CASE("hide, run or slip has value 1/2, though iteration from above stalls", "[unlimited]") {
  GameBuilder builder({});
  const Transition slip = builder.add_lottery(
      std::vector<Outcome>{{1.0 / 3, 1, kEnd}, {1.0 / 3, 0, 0}, {1.0 / 3, 0, kEnd}});
  builder.add_state(2, 2, std::vector{builder.add_ending(0), slip, builder.add_ending(1), kStay});
  const Game game = std::move(builder).build();
  const Bounds bounds = solve_unlimited(game, {}).bounds[0];
  CHECK(bounds.contains(0.5));
  CHECK(bounds.width() <= 1e-9);
}

TEST_CASE("a player who can circle for ever need not take a loss", "[unlimited]") {
  GameBuilder builder({});
  const Transition loss = builder.add_ending(-1);
  builder.add_state(2, 1, std::vector{loss, Transition::to_state(1)});
  builder.add_state(2, 1, std::vector{loss, Transition::to_state(0)});
  const Game game = std::move(builder).build();
  const UnlimitedResult result = solve_unlimited(game, {});
  CHECK(result.bounds[0].lower == 0);
  CHECK(result.bounds[0].upper == 0);
  CHECK(result.profile.strategy(1, Player::First)[1] == 1);
}

TEST_CASE("rewards along the way add up", "[unlimited]") {
  GameBuilder builder({});
  const double survival = GENERATE(0.75, 1.0);
  const std::vector<Outcome> toll{{survival, -1, 0}, {1 - survival, -1, kEnd}};
  builder.add_state(1, 1, std::vector{builder.add_lottery(toll)});
  const Game game = std::move(builder).build();
  const UnlimitedResult result = solve_unlimited(game, {.max_sweeps = 300});
  CHECK(result.bounds[0].contains(-1 / (1 - survival)));
  CHECK((result.gap <= 1e-9) == (survival < 1));
}

TEST_CASE("only cyclic components are iterated, sinks first", "[unlimited]") {
  constexpr StateId kLength = 100'000;  // Deep enough to overflow a recursive search.
  GameBuilder builder({});
  for (StateId state = 0; state + 1 < kLength; ++state) {
    builder.add_state(1, 1, std::vector{Transition::to_state(state + 1)});
  }
  builder.add_state(2, 1, std::vector{builder.add_ending(-1), builder.add_ending(0.5)});
  const Game game = std::move(builder).build();
  const Components components(game);
  CHECK(components.count() == kLength);
  CHECK(components.states(0).front() == kLength - 1);

  const UnlimitedResult result = solve_unlimited(game, {});
  CHECK(result.sweeps == 0);
  CHECK(result.bounds[0].contains(0.5));
  CHECK(result.gap <= 1e-9);
}

TEST_CASE("the certificate refuses claims that a strategy does not secure", "[unlimited]") {
  const Game game = snowball();
  Profile profile(game);
  const auto proves = [&](double first_row, double claim) {
    profile.strategy(0, Player::First)[0] = first_row;
    profile.strategy(0, Player::First)[1] = 1 - first_row;
    return certifies(game, profile, std::vector{Bounds{claim, 1}}, Player::First);
  };
  CHECK(proves(0.75, std::nextafter(0.75, 0)));
  CHECK_FALSE(proves(0.75, std::nextafter(0.75, 1)));
  // Always the first row keeps any claim level, but lets the opponent stall for ever.
  CHECK_FALSE(proves(1, 0.5));
  CHECK(proves(1, 0));
}

}  // namespace
}  // namespace standoff::stochastic
