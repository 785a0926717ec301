// The arena: the contest's tournament, the built-in bots, and the cost of an outside bot.
#include <benchmark/benchmark.h>
#include <fcntl.h>

#include "games/arena/agent_spec.hpp"
#include "games/arena/match.hpp"
#include "games/arena/outside/spawn.hpp"
#include "games/arena/tournament.hpp"
#include "games/duel/arena_game.hpp"
#include "tests/bench/ratios.hpp"

namespace standoff::bench {
namespace {

constexpr int kGameLength = duel::Rules::kContestTurns;

void tournament(benchmark::State& state) {
  const duel::ArenaGame game({}, {});
  const std::vector<arena::Entrant> entrants = enter_all(game, game.facts().entrants);
  while (state.KeepRunning())
    benchmark::DoNotOptimize(play_elimination(game, entrants, {.context = {.threads = {1}}}));
}

/// A match of 100 games for each pair of the other 16 entries.
void turns_without_monte(benchmark::State& state) {
  const duel::ArenaGame game({}, {});
  std::vector<arena::Entrant> entrants = enter_all(game, game.facts().entrants);
  std::erase_if(entrants, [](const arena::Entrant& entrant) { return entrant.label == "monte"; });
  std::uint64_t turns = 0;
  for (statistics::StreamName stream; state.KeepRunning(); ++stream.seed) {
    for (std::size_t a = 0; a < entrants.size(); ++a) {
      for (std::size_t b = 0; b < a; ++b) {
        const arena::Lineup lineup(std::array<const arena::Entrant*, 2>{&entrants[a], &entrants[b]},
                                   stream);
        for (int played = 0; played < 100; ++played, ++stream.game)
          turns += game.play(lineup.seats(), stream).turns;
      }
    }
  }
  state.counters["turns"] =
      benchmark::Counter(static_cast<double>(turns), benchmark::Counter::kIsRate);
}

/// One write and one blocking read for each turn, with no deadline and no game.
void bare_pipe(benchmark::State& state) {
  const arena::Child bot({{STANDOFF_ECHO_BOT}});
  fcntl(bot.output.get(), F_SETFL, 0);
  std::array<char, 2> answer{};
  while (state.KeepRunning()) {
    for (int turn = 0; turn < kGameLength; ++turn) {
      if (write(bot.input.get(), "P-\nF\n", 5) != 5 ||
          read(bot.output.get(), answer.data(), 2) != 2) {
        state.SkipWithError("the bot did not answer");
      }
    }
  }
}

/// gunclub never gets past a metal shield, so each game has all its turns.
void stdio_bot(benchmark::State& state) {
  const duel::ArenaGame game({}, {});
  const arena::Entrant bot = game.enter("stdio:" + arena::quote_word(STANDOFF_ECHO_BOT));
  const arena::Entrant opponent = game.enter("gunclub");
  const arena::Lineup lineup(std::array{&bot, &opponent}, {});
  while (state.KeepRunning()) {
    if (game.play(lineup.seats(), {}).turns != kGameLength)
      state.SkipWithError("a game ended early");
  }
}

}  // namespace

std::vector<Ratio> register_duel_arena() {
  add("arena/tournament", tournament);
  add("arena/turns_without_monte", turns_without_monte);
  add("arena/bare_pipe", bare_pipe);
  add("arena/stdio_bot", stdio_bot);
  return {
      {"A stdio bot's turn, against a bare pipe round trip", "arena/stdio_bot", "arena/bare_pipe"},
      {"The tournament, against one GLPK LP per state", "arena/tournament",
       "solve/one_lp_per_state"}};
}

}  // namespace standoff::bench
