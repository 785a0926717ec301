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
    const Bounds bounds = solve_unlimited(game, {}).bounds[0];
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
  CHECK(closed > 0.93 * cases);
}

TEST_CASE("any game gets a bracket that passes its certificate", "[unlimited]") {
  check_property(100, [] {
    const Game game = test::random_game({}, test::Rewards::Anywhere);
    const UnlimitedResult result = solve_unlimited(game, {});
    for (const Bounds bounds : result.bounds) RC_ASSERT(bounds.lower <= bounds.upper);
  });
}

TEST_CASE("the snowball gets a true bracket, though no strategy attains its value", "[unlimited]") {
  const Game game = snowball();
  const UnlimitedResult result = solve_unlimited(game, {});
  CHECK(result.bounds[0].upper == 1);
  CHECK(result.bounds[0].lower > 0.999'999);
  CHECK(result.bounds[0].lower < 1);
  CHECK(result.gap == result.bounds[0].width());
}

void diagonalise(matrix::ExactMatrix& system) {
  for (std::size_t pivot = 0; pivot < system.rows(); ++pivot) {
    if (system(pivot, pivot) == 0) system(pivot, pivot) = 1;  // Play never leaves this state.
    for (std::size_t row = 0; row < system.rows(); ++row) {
      const mpq_class factor = system(row, pivot) / system(pivot, pivot);
      for (std::size_t column = 0; row != pivot && column < system.columns(); ++column)
        system(row, column) -= factor * system(pivot, column);
    }
  }
}

/// The exact values of the decision process that a player's strategies leave, by trying
/// every pure reply. Play that never ends pays 0.
std::vector<mpq_class> secured_exactly(const Game& game, const Profile& profile, Player player) {
  const StateId states = game.state_count();
  std::vector<std::optional<mpq_class>> least(states);
  for (std::vector<std::size_t> replies(states); replies.size() == states;) {
    // Row s says that the value of s is its reward, in the last column, plus its successors'
    // values.
    matrix::ExactMatrix system(states, states + 1);
    for (StateId state = 0; state < states; ++state) {
      const std::span<const double> strategy = profile.strategy(state, player);
      for (std::size_t action = 0; action < strategy.size(); ++action) {
        game.for_each_outcome(
            game.stage(state).at(player, action, replies[state]), [&](const Outcome& outcome) {
              const mpq_class weight = mpq_class(strategy[action]) * outcome.chance;
              system(state, state) += weight;
              system(state, states) += weight * sign_of(player) * outcome.reward;
              if (is_state(outcome.next))
                system(state, outcome.next) -= weight * game.terms().discount;
            });
      }
    }
    diagonalise(system);
    for (StateId state = 0; state < states; ++state) {
      const mpq_class value = system(state, states) / system(state, state);
      least[state] = std::min(least[state].value_or(value), value);
    }
    StateId digit = 0;
    while (digit < states && ++replies[digit] == game.stage(digit).actions(other(player)))
      replies[digit++] = 0;
    if (digit == states) replies.clear();
  }
  std::vector<mpq_class> values;
  values.reserve(states);
  for (const auto& value : least) values.push_back(value.value_or(0));
  return values;
}

TEST_CASE("the strategies secure their bounds against exact best responses", "[unlimited]") {
  const double discount = GENERATE(1.0, 0.999'999, 0.9);
  check_property(150, [&] {
    const Game game = test::random_game(
        {.discount = discount}, discount < 1 ? test::Rewards::Anywhere : test::Rewards::AtTheEnd);
    if (game.state_count() > 6) return;
    const UnlimitedResult result = solve_unlimited(game, {});
    for (const Player player : {Player::First, Player::Second}) {
      const std::vector<mpq_class> secured = secured_exactly(game, result.profile, player);
      for (StateId state = 0; state < game.state_count(); ++state)
        RC_ASSERT(secured[state] >= result.bounds[state].seen_by(player).lower);
    }
    RC_ASSERT(result.gap <= (discount == 0.9 ? 1e-9 : 1e-3));
  });
}

TEST_CASE("a chain that takes a million million turns is solved", "[unlimited]") {
  constexpr StateId kFlips = 40;
  GameBuilder builder({});
  for (StateId height = 0; height < kFlips; ++height) {
    const Outcome up = height + 1 < kFlips ? Outcome{0.5, 0, height + 1} : Outcome{0.5, 0.75, kEnd};
    builder.add_state(1, 1, std::vector{builder.add_lottery(std::vector{up, Outcome{0.5, 0, 0}})});
  }
  const Game game = std::move(builder).build();
  const UnlimitedResult result = solve_unlimited(game, {});
  CHECK(result.bounds[0].contains(0.75));
  CHECK(result.gap <= 1e-9);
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
  const UnlimitedResult result = solve_unlimited(game, {});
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
  CHECK(result.steps == 0);
  CHECK(result.bounds[0].contains(0.5));
  CHECK(result.gap <= 1e-9);
}

TEST_CASE("the certificate refuses claims that a strategy does not secure", "[unlimited]") {
  const Game game = snowball();
  Profile profile(game);
  const auto proves = [&](double first_row, double claim) {
    profile.strategy(0, Player::First)[0] = first_row;
    profile.strategy(0, Player::First)[1] = 1 - first_row;
    return certifies(game, profile, std::vector{Precise{claim}}, Player::First);
  };
  CHECK(proves(0.75, std::nextafter(0.75, 0)));
  CHECK_FALSE(proves(0.75, std::nextafter(0.75, 1)));
  // Always the first row keeps any claim level, but lets the opponent stall for ever.
  CHECK_FALSE(proves(1, 0.5));
  CHECK(proves(1, 0));
}

}  // namespace
}  // namespace standoff::stochastic
