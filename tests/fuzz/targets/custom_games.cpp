#include <set>

#include "games/hidden/solution.hpp"
#include "games/matrix/files/game_file.hpp"
#include "games/matrix/solution.hpp"
#include "games/strategic/solution.hpp"
#include "library/commands/analyses.hpp"
#include "reports/gambit.hpp"
#include "tests/fuzz/targets/targets.hpp"

namespace standoff::fuzz {
namespace {

void solve_matrix(const Workbench& bench, const Named& spec, bool decimal_comma) {
  constexpr std::size_t kMostSolvedCells = 36;
  const Monitor& monitor = bench.host().monitor;
  const matrix_game::AnyGame read = matrix_game::read_game(spec, {}, decimal_comma, monitor);
  if (const auto* const many = std::get_if<matrix_game::StrategicGame>(&read)) {
    if (many->model.outcomes() > kMostSolvedCells) return;
    require(!strategic::solve(*many, {.context = {.monitor = monitor}}).equilibria.empty(),
            "a game has an equilibrium");
    return;
  }
  const auto& game = std::get<matrix_game::MatrixGame>(read);
  for (const Player player : bimatrix::kPlayers) {
    const std::set<std::string> names(game.actions[player].begin(), game.actions[player].end());
    require(names.size() == game.model.actions(player) && !names.contains(""),
            "each action has a name of its own");
  }
  if (game.model.payoffs.first.size() > kMostSolvedCells) return;
  require(!solve(game, {.settings = {.monitor = monitor}}).equilibria.empty(),
          "a game has an equilibrium");
}

}  // namespace

void fuzz_matrix_csv(Workbench& bench, std::string_view input) {
  const std::string file = bench.put("input.csv", input);
  // The length picks the options, so that any CSV file is a seed.
  constexpr std::array kOptions{"labels=none", "labels=rows", "labels=columns",
                                "labels=both", "cells=pairs", "cells=numbers"};
  const char* const options = kOptions[input.size() / 2 % kOptions.size()];
  try_all({[&] { solve_matrix(bench, {file, ""}, false); },
           [&] { solve_matrix(bench, {file, options}, input.size() % 2 == 0); }});
}

void fuzz_nfg(Workbench& bench, std::string_view input) {
  solve_matrix(bench, {bench.put("input.nfg", input), ""}, false);
}

void fuzz_efg(Workbench& bench, std::string_view input) {
  constexpr std::size_t kMostSolvedNodes = 200;
  const Monitor& monitor = bench.host().monitor;
  const hidden::Game game =
      hidden::read_efg(FileReader().text(bench.put("input.efg", input)), "input.efg", monitor);
  if (game.tree.nodes().size() > kMostSolvedNodes) return;
  const auto value_of = [&](const hidden::Game& tree, bool is_exact) {
    return hidden::solve(tree, {.settings = {.monitor = monitor}, .is_exact = is_exact}).value;
  };
  const Bounds quick = value_of(game, false);
  const Bounds exact =
      value_of(hidden::read_efg(reports::render_efg(game), "copy.efg", monitor), true);
  require(quick.lower <= exact.upper && exact.lower <= quick.upper,
          "the bounds hold the exact value of a written copy");
}

void fuzz_mix(Workbench& bench, std::string_view input) {
  const char* const name = input.starts_with('{') ? "input.json" : "input.csv";
  const std::string file = bench.put(name, input);
  try_all({[&] { bench.play(bench.game("matrix.csv"), file); },
           [&] { bench.play(bench.game("three_pennies.csv"), file); }});
}

void fuzz_lua(Workbench& bench, std::string_view input) {
  bench.play(*open_with(bench.put("input.lua", input), bench.host()), "uniform");
}

}  // namespace standoff::fuzz
