// Games from Lua: a large one from script to proof, and how the work grows with the states.
#include <benchmark/benchmark.h>

#include "games/lua/compile.hpp"
#include "games/tabular/solve.hpp"
#include "tests/bench/ratios.hpp"

namespace standoff::bench {
namespace {

void solve_script(benchmark::State& state, const char* name, const char* options,
                  matrix::Method method) {
  const std::string path = std::string(STANDOFF_EXAMPLES "/games/") + name;
  while (state.KeepRunning()) {
    const tabular::Solution solution =
        tabular::solve(lua::compile({path, options}, {}).model,
                       {.settings = {.method = method, .threads = {1}}, .keep_table = true});
    if (!solution.reached_tolerance()) state.SkipWithError("the tolerance was not reached");
    state.counters["states"] = solution.game->model().state_count();
  }
}

}  // namespace

std::vector<Ratio> register_lua() {
  using matrix::Method;
  add("lua/oshi_zumo", solve_script, "oshi_zumo.lua", "coins=50", Method::Fast);
  add("lua/oshi_zumo_by_glpk", solve_script, "oshi_zumo.lua", "coins=50", Method::Glpk);
  add("lua/small_duel", solve_script, "duel.lua", "turns=400,max-ammo=31", Method::Fast);
  add("lua/large_duel", solve_script, "duel.lua", "turns=400,max-ammo=100", Method::Fast);
  add("lua/small_pitch", solve_script, "soccer.lua", "width=6,height=5", Method::Fast);
  add("lua/large_pitch", solve_script, "soccer.lua", "width=12,height=8", Method::Fast);
  return {
      {"Oshi-Zumo from Lua, against GLPK for each state", "lua/oshi_zumo_by_glpk", "lua/oshi_zumo"},
      {"The duel with 10 times the states, in time", "lua/large_duel", "lua/small_duel"},
      {"Soccer with 10.5 times the states, in time", "lua/large_pitch", "lua/small_pitch"}};
}

}  // namespace standoff::bench
