#include <cmath>

#include "games/arena/evaluation.hpp"
#include "games/arena/tournament.hpp"
#include "games/common/options.hpp"
#include "games/duel/replay.hpp"
#include "games/jokenpo/ensemble/options.hpp"
#include "games/jokenpo/replay.hpp"
#include "library/commands/run.hpp"
#include "tests/fuzz/targets/targets.hpp"

namespace standoff::fuzz {

void fuzz_saved_game(Workbench& bench, std::string_view input) {
  const std::string file = bench.put_confined("input.json", input);
  const auto replay_as = [&](const char* game) {
    return [&bench, &file, game] {
      const commands::Arguments arguments(
          {{"GAME", {game}}, {"FILE", {file}}, {"--threads", {"1"}}});
      const commands::Result result =
          commands::run("replay", arguments, {.monitor = bench.host().monitor});
      require(!result.document.finding.empty(), "a replay says how the game ended");
    };
  };
  try_all({replay_as("game.lua"), replay_as("kuhn.lua"), replay_as("matrix.csv"),
           replay_as("dilemma.csv"), replay_as("three_pennies.csv"), replay_as("board")});
}

void fuzz_saved_duel(Workbench& bench, std::string_view input) {
  const duel::RecordedGame record = duel::read_recorded_game(bench.put("input.json", input), {});
  if (record.spec) static_cast<void>(duel::Rules::read(split_options(*record.spec).options));
  const auto& game = dynamic_cast<const duel::ArenaGame&>(bench.game("duel:turns=12,max-ammo=4"));
  const duel::Replay result = replay(game, record);
  require(second_guess(result, game.enter("cbeta"), Player::Second).size() ==
              record.histories[0].size(),
          "every turn is replayed");
}

void fuzz_jokenpo_record(Workbench& bench, std::string_view input) {
  const jokenpo::Record record = jokenpo::read_record(bench.put("input.txt", input), {});
  const jokenpo::Replay result =
      replay(record, jokenpo::read_ensemble("ensemble", "", {}).target(0),
             record.rules.value_or(jokenpo::Rules{}), 1);
  require(std::abs(result.gain) <= static_cast<double>(result.rounds.size()) + 1e-9,
          "a round gains at most 1");
}

void fuzz_jokenpo_agent(Workbench& bench, std::string_view input) {
  const arena::Game& game = bench.game("jokenpo:rounds=4");
  const std::string file = bench.put_confined("input.json", input);
  const auto predict = [&](const std::string& option) {
    const jokenpo::Target target = jokenpo::read_ensemble("ensemble", option + file, {}).target(0);
    const jokenpo::Record record = jokenpo::read_record("jokenpo_game.csv", {});
    require(std::isfinite(replay(record, target, {}, 1).gain), "the model's chances are numbers");
  };
  try_all(
      {[&] { bench.play(game, file); }, [&] { predict("state="); }, [&] { predict("config="); }});
}

// The runs are those of the sample journals.
void fuzz_journal(Workbench& bench, std::string_view input) {
  const arena::Game& game = bench.game("duel:turns=5");
  const auto settings = [&](std::uint32_t repeats) {
    return arena::RunSettings{.context = {.threads = {1}},
                              .games = 10,
                              .repeats = repeats,
                              .journals = {bench.put("input.jsonl", input)}};
  };
  const auto enter = [&](const std::vector<std::string>& specs) { return enter_all(game, specs); };
  const std::vector field = enter({"uniform", "nash", "turtle"});
  try_all({[&] { evaluate(game, enter({"typed_table.csv", "uniform"}), 0, settings(2)); },
           [&] { play_elimination(game, field, settings(2)); },
           [&] { play_round_robin(game, field, settings(1)); }});
}

}  // namespace standoff::fuzz
