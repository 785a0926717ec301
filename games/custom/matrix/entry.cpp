#include "games/custom/matrix/entry.hpp"

#include "games/custom/matrix/arena_game.hpp"
#include "games/custom/matrix/files/game_file.hpp"

namespace standoff::custom {
namespace {

std::unique_ptr<arena::Game> open_matrix(const Named& spec, const arena::Host& host) {
  const Monitor preparation = host.monitor.part(0, 0);
  return std::make_unique<matrix_game::ArenaGame>(
      matrix_game::read_game(spec, host.encoding, host.decimal_comma, preparation), host,
      bimatrix::Settings{.monitor = preparation});
}

}  // namespace

GameEntry matrix_entry() {
  return {"matrix",
          "your own payoff matrix, in a Gambit FILE.nfg or a spreadsheet's FILE.csv",
          matrix_game::option_help(),
          {{"nash", "the equilibrium that 'solve' shows"},
           {"uniform", "every action equally often"},
           {"mix:P,P,...", "fixed probabilities, in order or by name as in mix:rock=1/2,paper=1/2"},
           {"human", "you, at the keyboard"},
           {"FILE.csv, FILE.json", "a strategy, as 'export' or 'solve -o' writes it"},
           {"jsonl:COMMAND", "a program that speaks JSON lines"}},
          open_matrix,
          {".nfg", ".csv", ".tsv", ".txt"}};
}

}  // namespace standoff::custom
