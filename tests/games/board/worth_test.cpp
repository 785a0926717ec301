// The estimators, on cases whose answer is known.
#include <algorithm>
#include <catch2/catch.hpp>

#include "games/board/bidding/lot_stakes.hpp"
#include "games/board/bidding/worth_fit.hpp"
#include "games/board/bots/agents.hpp"
#include "tests/games/board/support.hpp"

namespace standoff::board {
namespace {

/// Advantages of ±1 whose mean falls by 0.001 for each unit of price, and is 0 at the worth.
WorthCells invent_cells(std::uint64_t seed, Money (*worth)(std::size_t players, std::size_t band)) {
  Random random({.seed = seed});
  WorthCells cells{};
  for (std::size_t players = 2; players <= kMostPlayers; ++players) {
    for (std::size_t band = 0; band < kCashBands; ++band) {
      for (std::size_t sample = 0; sample < 25 * kWorthBatches; ++sample) {
        const auto price = static_cast<Money>(random.below(800));
        const auto paid = static_cast<double>(price);
        const double mean = static_cast<double>(worth(players, band) - price) / 1000;
        const double advantage = 2 * random.uniform() - 1 < mean ? 1 : -1;
        cells[players - 2][band][sample % kWorthBatches].add(
            {1, paid, paid * paid, advantage, paid * advantage, price});
      }
    }
  }
  return cells;
}

TEST_CASE("a worth that is the same everywhere gets one row, whose interval covers it", "[board]") {
  int whole = 0;
  int covered = 0;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    const auto rows =
        fit_rows(classic_rules().board, 0, Situation::First,
                 invent_cells(seed, [](std::size_t, std::size_t) { return Money{300}; }));
    if (rows.size() > 1) continue;
    ++whole;
    covered += rows.front().interval.contains(300) ? 1 : 0;
    CHECK(rows.front().interval.width() < 60);
  }
  CHECK(whole >= 180);
  CHECK(covered >= 0.91 * whole);
}

TEST_CASE("rows split where cash or players matter", "[board]") {
  const auto worth = [](std::size_t players, std::size_t band) -> Money {
    return band >= 2 ? 700 : players == 2 ? 400 : 150;
  };
  const auto rows = fit_rows(classic_rules().board, 0, Situation::First, invent_cells(1, worth));
  const BidTable table(classic_rules().board, std::vector<BidRow>(rows.begin(), rows.end()));
  CHECK(rows.size() <= 5);
  CHECK(std::ranges::is_sorted(rows, {}, [](const BidRow& row) { return row.cash.least; }));
  for (std::size_t players = 2; players <= kMostPlayers; ++players) {
    for (const auto& [band, cash] :
         {std::pair(0U, 0), std::pair(1U, 499), std::pair(2U, 500), std::pair(3U, 9999)}) {
      const Money bid = table.bid(0, Situation::First, cash, players).value_or(-1000);
      CHECK(std::abs(bid - worth(players, band)) < 100);
    }
  }
}

TEST_CASE("in the last round a lot is worth its list price", "[board]") {
  // Net worth decides, in which the lot counts at that price. Rent is rare within one round.
  const Rules rules = Rules::read("rounds=1");
  const std::vector entrants(2, enter_playout_bot("original", rules));
  const LotStakes stakes =
      estimate_stakes(rules, Position::at_start(rules.board, 2), lot_named("dark_blue_2"), entrants,
                      2000, {.threads = {1}});
  CHECK(stakes.worths[0][1].value == Approx(400).margin(20));
  CHECK(stakes.worths[1][0].value == Approx(400).margin(20));
  // For nothing the buyer all but wins; for all its cash it all but loses.
  CHECK(stakes.outlooks[1].win_chances[0].value > 0.98);
  CHECK(stakes.outlooks.back().win_chances[1].value < 0.02);
}

}  // namespace
}  // namespace standoff::board
