#include "tests/library/support.hpp"

namespace standoff::test {
namespace {

using Outcomes = stochastic::Outcomes<int>;

/// The Big Match (Blackwell and Ferguson, 1968). The first seat earns 1 for matching the second;
/// its action 1 fixes that turn's reward for ever, in state 1 or 2.
stochastic::Rules<int> big_match() {
  return {.start = 0,
          .actions = [](int state, Seat) { return state == 0 ? 2 : 1; },
          .step = [](int state, int first, int second) -> Outcomes {
            if (state != 0) return {{.reward = state - 1.0, .next = state}};
            return {{.reward = first == second ? 1.0 : 0.0, .next = first == 0 ? 0 : 1 + second}};
          }};
}

stochastic::Game<int> big_match_of(int turns) {
  stochastic::Rules<int> rules = big_match();
  rules.turns = turns;
  return stochastic::Game(rules);
}

/// Nobody chooses, and every state leads to the same outcomes.
stochastic::Rules<int> lottery_of(const Outcomes& outcomes) {
  return {.start = 0,
          .actions = [](int, Seat) { return 1; },
          .step = [outcomes](int, int, int) { return outcomes; }};
}

}  // namespace

TEST_CASE("library: the Big Match of n turns is worth n/2, and is stopped with chance 1/(n+1)") {
  const stochastic::Solution solution = solve(big_match_of(9));
  CHECK(pins(solution.bounds(), 4.5));
  CHECK(solution.bounds().contains(solution.value()));
  CHECK(solution.gap() <= 1e-9);
  for (int turn = 0; turn < 9; ++turn) {
    CHECK(solution.value(0, turn) == Approx((9 - turn) / 2.0));
    CHECK(solution.strategy(Seat::First, 0, turn)[1] == Approx(1.0 / (10 - turn)));
    CHECK(solution.strategy(Seat::Second, 0, turn)[1] == Approx(0.5));
  }
  CHECK(solution.value(2) == Approx(8));  // From its earliest turn.
  CHECK(solution.can_occur(2, 1));
  CHECK_FALSE(solution.can_occur(2, 0));
  CHECK_FALSE(solution.can_occur(3));
  CHECK_REFUSED(solution.value(2, 0), "state 2 cannot occur on turn 0");
  CHECK_REFUSED(solution.value(0, 9), "cannot occur on turn 9");
  CHECK_REFUSED(solution.value(0, -1), "cannot occur on turn -1");
  CHECK_REFUSED(solution.strategy(Seat::First, 3), "state 3 never occurs");
}

TEST_CASE("library: the discounted Big Match needs no turn limit") {
  stochastic::Rules<int> rules = big_match();
  rules.discount = 0.75;
  const stochastic::Game game(rules);
  const stochastic::Solution solution = solve(game);
  CHECK(pins(solution.bounds(), 0.5 / (1 - 0.75)));
  CHECK(solution.strategy(Seat::First, 0)[1] == Approx((1 - 0.75) / (2 - 0.75)));

  // Against a second seat that always plays 1, stopping at once earns 1 on every turn.
  const stochastic::Response response = best_response(game, Seat::Second, [](int state, int turn) {
    REQUIRE(turn == 0);
    return state == 0 ? Probabilities{0, 1} : Probabilities{1};
  });
  CHECK(pins(response.exploitability(), 4 - 2));
  CHECK(pins(response.payoff(), 4));
  CHECK(response.strategy(0, 0) == Probabilities{0, 1});
}

TEST_CASE("library: chance, and the payoff of an unfinished game") {
  // A fair walk from 1 reaches 4 before 0 with chance 1/4.
  stochastic::Rules<int> walk = lottery_of({});
  walk.start = 1;
  walk.step = [](int at, int, int) -> Outcomes {
    if (at == 0 || at == 4) return {{.reward = at / 4.0}};
    return {{.chance = 0.5, .next = at - 1}, {.chance = 0.5, .next = at + 1}, {0, 0, 99}};
  };
  CHECK(pins(solve(stochastic::Game(walk)).bounds(), 0.25));
  CHECK(stochastic::Game(walk).states() == std::vector{1, 0, 2, 3, 4});

  stochastic::Rules<int> endless = lottery_of({{.next = 0}});
  endless.unfinished = -3;
  CHECK(pins(solve(stochastic::Game(endless)).bounds(), -3));
}

TEST_CASE("library: a turn limit cuts off endless states, and max_states refuses them") {
  stochastic::Rules<int> counting = lottery_of({});
  counting.step = [](int at, int, int) { return Outcomes{{.reward = 1.0 * at, .next = at + 1}}; };
  counting.max_states = 4;
  CHECK_REFUSED(stochastic::Game(counting), "more than 4 states");
  counting.turns = 4;
  counting.unfinished = 10;
  const stochastic::Game game(counting);
  CHECK(game.states() == std::vector{0, 1, 2, 3});
  CHECK(pins(solve(game).bounds(), 0 + 1 + 2 + 3 + 10));
  CHECK_FALSE(solve(game).can_occur(4));

  counting.max_states = 1'000'000;
  counting.turns = 500'000;
  CHECK_REFUSED(solve(stochastic::Game(counting)), "of memory");
}

TEST_CASE("library: a response exploits a poor strategy, and gains nothing from a perfect one") {
  // Whoever never stops the Big Match is never matched.
  const auto never_stop = [](int state, int) {
    REQUIRE(state == 0);
    return Probabilities{1, 0};
  };
  const stochastic::Response response = best_response(big_match_of(6), Seat::First, never_stop);
  CHECK(pins(response.exploitability(), 3));
  CHECK(pins(response.payoff(), 0));
  CHECK(response.strategy(0, 5) == Probabilities{0, 1});

  const stochastic::Game game = big_match_of(6);
  const stochastic::Solution solution = solve(game);
  for (const Seat seat : {Seat::First, Seat::Second}) {
    const auto perfect = [&](int state, int turn) { return solution.strategy(seat, state, turn); };
    CHECK(pins(best_response(game, seat, perfect).exploitability(), 0, 1e-9));
  }
}

TEST_CASE("library: bad rules and strategies are refused, with their place") {
  using Game = stochastic::Game<int>;
  CHECK_REFUSED(Game({.start = 0}), "both actions and step");
  CHECK_REFUSED(Game(lottery_of({})), "actions 0 and 0 in state 0: it has no outcome");
  CHECK_REFUSED(Game(lottery_of({{.chance = 0.5}, {.chance = 0.25}})), "sum to 0.75");
  CHECK_REFUSED(Game(lottery_of({{.chance = kNan}})), "nan is no probability");
  CHECK_REFUSED(Game(lottery_of({{.reward = kNan}})), "a reward must be");
  CHECK_REFUSED(Game(big_match()), "for ever; set turns or discount");
  CHECK_REFUSED(big_match_of(0), "turns must be from 1");

  stochastic::Rules<int> rules = lottery_of({{.reward = 1}});
  rules.discount = kNan;
  CHECK_REFUSED(Game(rules), "discount");
  rules.discount = 1;
  rules.actions = [](int, Seat seat) { return seat == Seat::First ? 1 : 0; };
  CHECK_REFUSED(Game(rules), "the second seat has 0 actions in state 0");

  const auto short_of_one = [](int, int) { return Probabilities{0.5, 0.25}; };
  CHECK_REFUSED(best_response(big_match_of(2), Seat::First, short_of_one), "state 0 on turn 0");
  CHECK_REFUSED(best_response(big_match_of(2), Seat::First, {}), "empty function");

  using Pair = std::pair<int, int>;  // It has no <<.
  const stochastic::Rules<Pair> stuck{{},
                                      [](Pair, Seat) { return 1; },
                                      [](Pair, int, int) { return stochastic::Outcomes<Pair>(); }};
  CHECK_REFUSED(stochastic::Game(stuck), "in state #0");
}

TEST_CASE("library: rules that answer differently when asked again are refused") {
  int score = 0;
  stochastic::Rules<int> rules{.start = 0,
                               .actions = [](int, Seat) { return 2; },
                               .step = [&](int round, int first, int second) -> Outcomes {
                                 score += first == second ? 1 : 0;
                                 if (round == 2) return {{.reward = static_cast<double>(score)}};
                                 return {{.next = round + 1}};
                               }};
  CHECK_REFUSED(stochastic::Game(rules), "step answers differently when asked again");

  rules = lottery_of({{.reward = 1}});
  rules.actions = [cards = 9](int, Seat) mutable { return --cards; };
  CHECK_REFUSED(stochastic::Game(rules), "actions answers differently when asked again in state 0");

  rules = lottery_of({});
  rules.step = [calls = 0](int, int, int) mutable -> Outcomes { return {{.next = ++calls}}; };
  rules.turns = 3;
  CHECK_REFUSED(stochastic::Game(rules), "step answers differently");
}

TEST_CASE("library: rewards too tiny for the margins of rounding count as zero") {
  for (const double tiny : {1e-201, -1e-310, std::numeric_limits<double>::denorm_min()}) {
    stochastic::Rules<int> rules =
        lottery_of({{.chance = 0.5, .reward = tiny, .next = 0}, {.chance = 0.5, .reward = tiny}});
    rules.unfinished = tiny;
    for (const std::optional<int> turns : {std::optional(5), std::optional<int>()}) {
      rules.turns = turns;
      const stochastic::Solution solution = solve(stochastic::Game(rules));
      CHECK(solution.value() == 0);
      CHECK(pins(solution.bounds(), 0, 0));
    }
  }
}

TEST_CASE("library: the default tolerance follows the size of the payoffs") {
  for (const double scale : {1e-12, 1.0, 1e12}) {
    // Each turn is worth 13/11, and the game lasts ten turns on average.
    const stochastic::Rules<int> rules{
        .start = 0,
        .actions = [](int, Seat) { return 2; },
        .step = [scale](int, int first, int second) -> Outcomes {
          const double reward =
              scale * (first == 0 ? (second == 0 ? 3 : -1) : (second == 0 ? -2 : 5));
          return {{.chance = 0.9, .reward = reward, .next = 0}, {.chance = 0.1, .reward = reward}};
        }};
    const Bounds bounds = solve(stochastic::Game(rules)).bounds();
    CHECK(pins({bounds.lower / scale, bounds.upper / scale}, 130.0 / 11, 1e-13));
  }
}

TEST_CASE("library: a callback's exception cancels the work and reaches the caller") {
  const SolveOptions cancelling{.progress = [](double) { throw std::range_error("enough"); }};
  CHECK_THROWS_AS(solve(big_match_of(50), cancelling), std::range_error);
}

}  // namespace standoff::test
