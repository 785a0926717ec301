#include <catch2/catch.hpp>

#include "games/jokenpo/ensemble/parameter_table.hpp"
#include "games/jokenpo/guard.hpp"
#include "games/jokenpo/replay.hpp"
#include "tests/support/property.hpp"

namespace standoff::jokenpo {
namespace {

constexpr const char* kSavedState = STANDOFF_TEST_DATA "/jokenpo/localstorage.json";

void require_close(const PerMove& ours, const PerMove& theirs) {
  for (std::size_t move = 0; move < 3; ++move) {
    REQUIRE(ours[move] == Approx(theirs[move]).epsilon(0).margin(1e-12));
  }
}

TEST_CASE("jokenpo: moves are read in both languages") {
  using enum Move;
  CHECK(to_moves("rock Paper,SCISSORS") == Moves{Rock, Paper, Scissors});
  CHECK(to_moves("tesoura-papel-pedra") == Moves{Scissors, Paper, Rock});
  CHECK(to_moves("pepatrps") == Moves{Rock, Paper, Scissors, Rock, Paper, Scissors});
  CHECK_FALSE(to_moves("lizard"));
  CHECK_FALSE(to_moves(" "));
  CHECK(result_of(Paper, Rock) == Result::Win);
  CHECK(result_of(Paper, Scissors) == Result::Loss);
  CHECK(result_of(Rock, Scissors) == Result::Win);
}

TEST_CASE("jokenpo: replaying the page's history gives the page's saved model") {
  const ModelState saved = read_ensemble("", "", {}, {}, kSavedState).target(0).state;
  const Target target{Parameters::of(Preset::Deployed)};
  Ensemble model = target.start();
  const Record history = read_record(kSavedState, {});
  for (const RecordedRound& round : history.games.front().rounds) {
    const Move reply = round.opponent.value_or(round.player);
    model.learn(model.forecast(round.signals), round.player, result_of(round.player, reply));
  }
  const ModelState& state = model.state();
  require_close(state.freq.numbers(), saved.freq.numbers());
  for (std::size_t row = 0; row < 9; ++row) {
    require_close(state.markov2[row].numbers(), saved.markov2[row].numbers());
    require_close(state.markov1[row % 3].numbers(), saved.markov1[row % 3].numbers());
    require_close(state.post[row % 3].numbers(), saved.post[row % 3].numbers());
    require_close(state.pivot[row % 3].numbers(), saved.pivot[row % 3].numbers());
    REQUIRE(state.skills[row % kPredictors] == Approx(saved.skills[row % kPredictors]));
  }
  CHECK(state.mean_time_ms == saved.mean_time_ms);
  CHECK(state.recent == saved.recent);
  CHECK(std::tie(state.rounds, state.wins, state.streak, state.last_result, state.level) ==
        std::tie(saved.rounds, saved.wins, saved.streak, saved.last_result, saved.level));
}

TEST_CASE("jokenpo: the level can fall, and three wins in five do not raise it") {
  const Parameters parameters;
  CHECK(parameters.level_after(1, 1) == 3);
  CHECK(parameters.level_after(2, 1) == 0);
  CHECK(parameters.level_after(5, 3) == 1);
  CHECK(parameters.level_after(5, 4) == 3);
  CHECK(parameters.level_after(15, 9) == 2);
  CHECK(parameters.level_after(40, 0) == 3);
}

TEST_CASE("jokenpo: jitter fills the page's ranges and stays within them") {
  Bounds decay{1, 0};
  Bounds epsilon{1, 0};
  for (std::uint32_t day = 1; day <= 2000; ++day) {
    const Parameters drawn = jittered(Parameters::of(Preset::Deployed), day);
    decay = {std::min(decay.lower, drawn.decay), std::max(decay.upper, drawn.decay)};
    epsilon = {std::min(epsilon.lower, drawn.epsilon[3]),
               std::max(epsilon.upper, drawn.epsilon[3])};
    REQUIRE(Bounds{0.035, 0.085}.contains(drawn.tie_threshold));
    REQUIRE(Bounds{1.05, 1.25}.contains(drawn.pivot_factor));
    REQUIRE(Bounds{0.3 * 0.85 * 0.92, 0.3 * 1.15 * 1.08}.contains(drawn.weights[0][0]));
    REQUIRE(drawn.slow_floor == drawn.time_start);
    REQUIRE(drawn.switch_threshold == 3);
  }
  CHECK(Bounds{0.90, 0.901}.contains(decay.lower));
  CHECK(Bounds{0.959, 0.96}.contains(decay.upper));
  CHECK(Bounds{0.054, 0.057}.contains(epsilon.lower));
  CHECK(Bounds{0.106, 0.11}.contains(epsilon.upper));
  CHECK(jittered({.epsilon = {0, 1, 0, 1}}, 1).epsilon[0] == Approx(0.03));
  CHECK(jittered({.epsilon = {0, 1, 0, 1}}, 1).epsilon[1] == Approx(0.6));
}

TEST_CASE("jokenpo: against any predictor and any moves, the guard keeps to its budget") {
  test::check_property(300, [] {
    const double budget = test::pick(0, 40) / 10.0;
    double bank = budget;
    double conceded = 0;
    for (int round = 0; round < 50; ++round) {
      const double cut = test::pick(0, 10) / 10.0;
      const double other_cut = cut + (1 - cut) * test::pick(0, 10) / 10.0;
      const Mix wanted{cut, other_cut - cut, 1 - other_cut};
      const Mix played = guarded(wanted, bank);
      RC_ASSERT(std::abs(played[0] + played[1] + played[2] - 1) < 1e-12);
      RC_ASSERT(std::ranges::min(played) > -1e-12);
      // It holds back only as far as it must.
      RC_ASSERT(played == wanted || std::abs(gain_of(best_reply(played), played) - bank) < 1e-12);
      const Move move = test::pick(0, 3) > 0 ? best_reply(played) : kMoves[test::pick(0U, 2U)];
      conceded += gain_of(move, played);
      RC_ASSERT(conceded <= budget + 1e-12);
      bank = bank_after(bank, played, move);
    }
  });
}

}  // namespace
}  // namespace standoff::jokenpo
