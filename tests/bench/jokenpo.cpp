// The ensemble: its rounds, and the search that is built on them.
#include <benchmark/benchmark.h>

#include "games/arena/match.hpp"
#include "games/jokenpo/arena_game.hpp"
#include "games/jokenpo/exploit/proof.hpp"
#include "tests/bench/ratios.hpp"

namespace standoff::bench {
namespace {

constexpr int kJokenpoGames = 1000;
constexpr int kJokenpoRounds = kJokenpoGames * jokenpo::Rules::kUsualRounds;

void count_rate(benchmark::State& state, const char* what, double per_iteration) {
  state.counters[what] =
      benchmark::Counter(per_iteration, benchmark::Counter::kIsIterationInvariantRate);
}

/// A round is a forecast, a draw and an update. A random player is the worst case for branches.
void ensemble_rounds(benchmark::State& state, jokenpo::Preset preset) {
  const jokenpo::Target target{jokenpo::Parameters::of(preset)};
  statistics::Random random({});
  while (state.KeepRunning()) {
    for (int game = 0; game < kJokenpoGames; ++game) {
      jokenpo::Ensemble model = target.start();
      for (int round = 0; round < jokenpo::Rules::kUsualRounds; ++round) {
        const jokenpo::Forecast forecast = model.forecast();
        const jokenpo::Move move = jokenpo::kMoves[random.below(3)];
        model.learn(forecast, move, result_of(move, jokenpo::draw(forecast.mix, random.uniform())));
      }
      benchmark::DoNotOptimize(model);
    }
  }
  count_rate(state, "rounds", kJokenpoRounds);
}

void refereed_rounds(benchmark::State& state, const char* spec) {
  const jokenpo::ArenaGame game({}, {});
  const arena::Entrant player = game.enter("uniform");
  const arena::Entrant opponent = game.enter(spec);
  const arena::Lineup lineup(std::array{&player, &opponent}, {});
  arena::Match match(game, lineup.seats(), {}, arena::Seating::Rotating);
  while (state.KeepRunning()) match.play(kJokenpoGames, {});
  count_rate(state, "rounds", kJokenpoRounds);
}

void proof_positions(benchmark::State& state) {
  const jokenpo::Target target;
  jokenpo::Proof proof;
  while (state.KeepRunning()) {
    proof = prove_informed(target.start(), jokenpo::Rules::kUsualRounds,
                           {.positions = 1e6, .threads = {1}});
  }
  count_rate(state, "positions", static_cast<double>(proof.positions));
}

}  // namespace

std::vector<Ratio> register_jokenpo() {
  add("jokenpo/described", ensemble_rounds, jokenpo::Preset::Described);
  add("jokenpo/deployed", ensemble_rounds, jokenpo::Preset::Deployed);
  add("jokenpo/refereed_ensemble", refereed_rounds, "ensemble:memory=game");
  add("jokenpo/refereed_uniform", refereed_rounds, "uniform");
  add("jokenpo/proof", proof_positions);
  return {{"A refereed round of the ensemble, against uniform's", "jokenpo/refereed_ensemble",
           "jokenpo/refereed_uniform"}};
}

}  // namespace standoff::bench
