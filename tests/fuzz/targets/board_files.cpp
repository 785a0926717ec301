#include <algorithm>

#include "games/board/bots/agents.hpp"
#include "games/board/engine/referee.hpp"
#include "games/board/files/files.hpp"
#include "library/commands/analyses.hpp"
#include "solvers/auction/analysis.hpp"
#include "tests/fuzz/targets/targets.hpp"

namespace standoff::fuzz {
namespace {

void play_on(const board::SavedPosition& saved) {
  constexpr int kTurns = 12;
  const arena::Entrant entrant = board::enter_playout_bot("mixed", saved.rules);
  std::vector<std::unique_ptr<arena::Agent>> agents;
  std::vector<board::Bot*> bots;
  while (bots.size() < saved.position.tokens.size()) {
    bots.push_back(static_cast<board::Bot*>(agents.emplace_back(entrant.create(0)).get()));
  }
  board::Referee referee(saved.rules, saved.position, bots, {});
  for (int turn = 0; turn < kTurns && !referee.is_over(); ++turn) referee.play_turn();
}

}  // namespace

void fuzz_board(Workbench& bench, std::string_view input) {
  const std::string spec = "board:players=3,rounds=10,file=" + bench.put("input.json", input);
  bench.play(*open_with(spec, bench.host()), "mixed");
}

void fuzz_position(Workbench& bench, std::string_view input) {
  const auto write = [](const board::SavedPosition& saved) {
    return position_file(saved.rules, saved.position, saved.styles);
  };
  const board::SavedPosition saved =
      board::read_position(bench.put_confined("input.json", input), {}, std::nullopt);
  play_on(saved);
  const std::string text = write(saved);
  require(write(board::read_position(bench.put("again.json", text), {}, std::nullopt)) == text,
          "a position reads back as it was written");
}

void fuzz_board_agent(Workbench& bench, std::string_view input) {
  const arena::Game& game = bench.game("board:players=2,rounds=10,file=board.json");
  const std::string file = bench.put("input.json", input);
  try_all(
      {[&] { bench.play(game, file); }, [&] { bench.play(game, "hard-monopolist:bids=" + file); }});
}

void fuzz_auction(Workbench& bench, std::string_view input) {
  const board::AuctionCase sale = board::read_auction(bench.put("input.json", input), {});
  // Small auctions, and those whose money is too much for any mode but steps.
  constexpr auction::Money kFewPrices = 120;
  const auction::Money cash = std::ranges::max(sale.auction.cash);
  const bool is_free_mode_quick = cash <= 10 * kFewPrices || cash > 2'000'000;
  if (cash / sale.auction.steps.increment > kFewPrices || !is_free_mode_quick) return;
  require(!analyse(sale.auction, sale.caps, bench.host().monitor).modes.empty(),
          "an auction is solved in some mode");
}

}  // namespace standoff::fuzz
