#include <cmath>
#include <numeric>

#include "games/duel/model.hpp"
#include "games/tables/policy_table.hpp"
#include "tests/fuzz/targets/targets.hpp"

namespace standoff::fuzz {
namespace {

void play_duel_table(Workbench& bench, const std::string& file) {
  for (const auto& row : tables::read_table(file, {}, duel::legend_of(duel::Rules{})).rows) {
    const double sum = std::accumulate(row.probabilities.begin(), row.probabilities.end(), 0.0);
    require(std::abs(sum - 1) < 1e-9, "a row sums to 1");
  }
  const arena::Game& game = bench.game("duel:turns=3");
  try_all({[&] { bench.play(game, file); }, [&] { bench.play(game, file + ":beyond=shift"); }});
}

void play_table(Workbench& bench, const std::string& file) {
  try_all({[&] { play_duel_table(bench, file); },
           [&] { bench.play(bench.game("game.lua"), file + ":beyond=clamp"); },
           [&] { bench.play(bench.game("kuhn.lua"), file + ":beyond=uniform"); },
           [&] { bench.play(bench.game("dilemma.csv:rounds=5"), file); },
           [&] { bench.play(bench.game("jokenpo:rounds=4"), file); }});
}

}  // namespace

void fuzz_table_csv(Workbench& bench, std::string_view input) {
  play_table(bench, bench.put("input.csv", input));
}

// Jokenpô takes it for a saved response if it says so, and that can name files.
void fuzz_table_json(Workbench& bench, std::string_view input) {
  play_table(bench, bench.put_confined("input.json", input));
}

}  // namespace standoff::fuzz
