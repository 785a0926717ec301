// The estimators, on cases whose answer is known.
#include <algorithm>
#include <catch2/catch.hpp>

#include "games/board/bidding/lot_stakes.hpp"
#include "games/board/bidding/worth_fit.hpp"
#include "games/board/bots/agents.hpp"
#include "tests/games/board/support.hpp"

namespace standoff::board {
namespace {

/// It rises with cash and with the situation. Each row also strays by up to a quarter on its own,
/// which no sum of effects can follow.
double invented_worth(const Board& board, const RowSamples& samples, Random& random) {
  constexpr std::array kBySituation{0.7, 1.3, 3.0, 2.0};
  const auto price = static_cast<double>(board.groups[samples.row.group].top_price);
  return price * kBySituation[static_cast<std::size_t>(samples.row.situation)] *
         (1 + 0.1 * static_cast<double>(samples.band)) * (0.8 + 0.45 * random.uniform());
}

TEST_CASE("fitted worths are near the truth, and their intervals cover it", "[board]") {
  const Rules& rules = classic_rules();
  const std::size_t draws = GENERATE(32U, 1600U);
  Random random({.seed = draws});
  std::vector<RowSamples> samples = empty_rows(rules);
  std::vector<double> truths;
  for (RowSamples& row : samples) {
    const double worth = truths.emplace_back(invented_worth(rules.board, row, random));
    for (std::size_t draw = 0; draw < draws; ++draw) {
      // Advantages of ±1, whose mean falls along a curve that is not of the model's kind.
      const auto price = static_cast<Money>(1200 * std::pow(random.uniform(), 2));
      const double mean = 0.5 * std::tanh(1 - static_cast<double>(price) / worth);
      row.add(rules.board, draw % kWorthBatches, price,
              2 * random.uniform() - 1 < mean ? 1.0 : -1.0);
    }
  }
  ThreadPool pool({});
  const std::vector<FittedRow> rows = fit_rows(rules.board, samples, pool);
  statistics::Sample covered;
  statistics::Sample errors;
  for (std::size_t index = 0; index < rows.size(); ++index) {
    const double truth = std::min(truths[index], static_cast<double>(rows[index].cash.most));
    covered.add(rows[index].worth.interval.contains(truth) ? 1 : 0);
    errors.add(std::abs(std::log(rows[index].worth.value / truth)));
  }
  CHECK(covered.mean() >= 0.94);
  CHECK(errors.mean() < (draws > 100 ? 0.12 : 0.25));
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
