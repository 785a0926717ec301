// The board: the engine against bare dice, the auction solver, and the bid table.
#include <benchmark/benchmark.h>

#include "games/arena/match.hpp"
#include "games/board/arena_game.hpp"
#include "games/board/bidding/solve.hpp"
#include "solvers/auction/analysis.hpp"
#include "tests/bench/ratios.hpp"

namespace standoff::bench {
namespace {

constexpr std::uint64_t kBoardTurns = 1'000'000;

void count_board_turns(benchmark::State& state, std::uint64_t turns) {
  state.counters["turns"] =
      benchmark::Counter(static_cast<double>(turns), benchmark::Counter::kIsRate);
}

/// Only the rolls and moves of a turn, with no cards, jail or money.
void bare_dice(benchmark::State& state) {
  statistics::Random random({});
  std::size_t square = 0;
  while (state.KeepRunning()) {
    for (std::uint64_t turn = 0; turn < kBoardTurns; ++turn) {
      for (bool again = true; again;) {
        const std::size_t faces = random.below(36);
        square = (square + faces / 6 + faces % 6 + 2) % 40;
        again = faces / 6 == faces % 6;
      }
      benchmark::DoNotOptimize(square);
    }
  }
  count_board_turns(state, static_cast<std::uint64_t>(state.iterations()) * kBoardTurns);
}

/// Whole games of four players, until they add up to kBoardTurns.
void board_games(benchmark::State& state, const char* agent) {
  const board::ArenaGame game(board::Rules::read(""), {});
  const arena::Entrant entrant = game.enter(agent);
  const arena::Lineup lineup(std::vector(game.facts().seats, &entrant), {});
  statistics::StreamName stream;
  std::uint64_t turns = 0;
  for (std::uint64_t goal = kBoardTurns; state.KeepRunning(); goal += kBoardTurns) {
    for (; turns < goal; ++stream.game) turns += game.play(lineup.seats(), stream).turns;
  }
  count_board_turns(state, turns);
}

/// 1,500 cash each and steps of 10; each bidder minds each rival's win differently.
auction::Auction six_bidders() {
  statistics::Random random({});
  std::vector<auction::Payoffs> payoffs(auction::kMostBidders);
  for (std::size_t seat = 0; seat < payoffs.size(); ++seat) {
    for (std::size_t winner = 0; winner < payoffs.size(); ++winner) {
      const auto size = static_cast<auction::Money>(random.below(600));
      payoffs[seat].by_winner.push_back(winner == seat ? 400 + size : -size);
    }
  }
  return {{10, 10}, std::vector<auction::Money>(payoffs.size(), 1500), money_preferences(payoffs)};
}

void one_equilibrium(benchmark::State& state, auction::Mode mode) {
  const auction::Auction sale = six_bidders();
  while (state.KeepRunning()) {
    benchmark::DoNotOptimize(solve(auction::Tree(sale, mode), auction::TieRule::Sincere));
  }
}

void whole_analysis(benchmark::State& state) {
  const auction::Auction sale = six_bidders();
  while (state.KeepRunning()) {
    benchmark::DoNotOptimize(analyse(sale, std::vector<auction::Money>(sale.seats(), 560)));
  }
}

/// A twentieth of the games of `solve board`.
void bid_table(benchmark::State& state) {
  const board::ArenaGame game(board::Rules::read(""), {});
  const arena::Entrant bot = game.enter(board::kUsualBot);
  while (state.KeepRunning()) {
    benchmark::DoNotOptimize(solve_bids(game.rules(), bot, 50'000, {.threads = {1}}));
  }
}

}  // namespace

std::vector<Ratio> register_board() {
  add("board/bare_dice", bare_dice);
  add("board/monopolists", board_games, "hard-monopolist");
  add("board/mixed", board_games, "mixed");
  add("board/auction_step", one_equilibrium, auction::Mode::Step);
  add("board/auction_free", one_equilibrium, auction::Mode::Free);
  add("board/auction_analysis", whole_analysis);
  add("board/bid_table", bid_table);
  return {{"A turn of hard monopolists, against bare dice", "board/monopolists", "board/bare_dice"},
          {"A turn of mixed styles, against bare dice", "board/mixed", "board/bare_dice"},
          {"An auction's whole analysis, against one equilibrium", "board/auction_analysis",
           "board/auction_step"}};
}

}  // namespace standoff::bench
