// Each matchup's rate is drawn from what its games say of it: the beta distribution that follows
// from a uniform prior. A draw in a game counts as half a win, which overstates the noise a little.
#include <algorithm>
#include <atomic>
#include <boost/random/beta_distribution.hpp>
#include <cmath>
#include <numeric>

#include "games/balance/sampled_chart.hpp"
#include "solvers/matrix/dense/dense_simplex.hpp"
#include "solvers/parallel.hpp"
#include "solvers/ranking.hpp"
#include "solvers/statistics/random.hpp"

namespace standoff::balance {
namespace {

/// Lets Boost's distributions draw from a stream.
struct Engine {
  using result_type = std::uint64_t;
  static constexpr result_type min() { return 0; }
  static constexpr result_type max() { return ~result_type{0}; }
  result_type operator()() { return random.bits(); }

  statistics::Random random;
};

struct UncertainCell {
  Both<std::size_t> actions;
  double games;
  boost::random::beta_distribution<double> rate;
};

struct SolvedChart {
  Both<std::vector<double>> shares;
  double value = 0;
};

std::vector<UncertainCell> uncertain_cells(const SampledChart& chart, Bounds results) {
  std::vector<UncertainCell> cells;
  for (std::size_t row = 0; row < chart.payoffs.rows(); ++row) {
    for (std::size_t column = chart.even ? row + 1 : 0; column < chart.payoffs.columns();
         ++column) {
      const double games = chart.games(row, column);
      const double rate = (chart.payoffs(row, column).get_d() - results.lower) / results.width();
      const double wins = games * std::clamp(rate, 0.0, 1.0);
      cells.push_back({{row, column},
                       games,
                       boost::random::beta_distribution<double>(wins + 1, games - wins + 1)});
    }
  }
  return cells;
}

SolvedChart solve_drawn(const SampledChart& chart, std::span<const UncertainCell> cells,
                        double even, Engine engine, const Monitor& monitor) {
  matrix::Matrix rates(chart.payoffs.rows(), chart.payoffs.columns());
  for (std::size_t row = 0; chart.even && row < rates.rows(); ++row) rates(row, row) = even;
  for (const auto& [actions, games, rate] : cells) {
    const double drawn = rate(engine);
    rates(actions.first, actions.second) = drawn;
    if (chart.even) rates(actions.second, actions.first) = std::clamp(2 * even - drawn, 0.0, 1.0);
  }
  matrix::Proposal found = solve_dense(rates, available_instruction_sets().front(), monitor);
  const double value = guarantees(rates, found.row, found.column).middle();
  return {.shares = {found.row, chart.even ? found.row : found.column}, .value = value};
}

/// Resampling adds its noise to that of the sample, which spreads the shares more thinly than the
/// truth does. So it takes the middle 98% of the charts to cover the truth about 95% of the time.
Bounds central_interval(std::vector<double> numbers) {
  std::ranges::sort(numbers);
  const std::size_t tail = (numbers.size() - 1) / 100;
  return {numbers[tail], numbers[numbers.size() - 1 - tail]};
}

/// An optimal mix makes the opponent's actions in use pay alike. An error in a cell moves the
/// equation of its column by the share of its row, and that of its row by the share of its column.
/// One more game takes 1 / (games + 3) off the variance of that error.
double benefit_of_a_game(const UncertainCell& cell, std::span<const SolvedChart> solved) {
  double exposure = 0;
  for (const SolvedChart& chart : solved) {
    const double row = chart.shares.first[cell.actions.first];
    const double column = chart.shares.second[cell.actions.second];
    if (row > 0 && column > 0) exposure += row * row + column * column;
  }
  const double mean = cell.rate.alpha() / (cell.games + 2);
  return exposure * mean * (1 - mean) / ((cell.games + 3) * (cell.games + 3));
}

std::vector<Matchup> most_useful(std::span<const UncertainCell> cells,
                                 std::span<const SolvedChart> solved, const Monitor& monitor) {
  constexpr std::size_t kNamed = 5;
  std::vector<Matchup> matchups;
  double total = 0;
  for (const UncertainCell& cell : cells) {
    if (cell.actions.second + 1 == solved.front().shares.second.size()) monitor.check_in();
    const double benefit = benefit_of_a_game(cell, solved);
    if (benefit > 0) matchups.push_back({cell.actions, cell.games, benefit});
    total += benefit;
  }
  rank_by(matchups, &Matchup::weight);
  matchups.resize(std::min(matchups.size(), kNamed));
  for (Matchup& matchup : matchups) matchup.weight /= total;
  return matchups;
}

}  // namespace

void resample(const SampledChart& chart, Bounds results, const Context& context, Balance& balance) {
  // Fewer could not show that an action is dead.
  constexpr std::uint64_t kFewestCharts = 1000;
  const std::vector<UncertainCell> cells = uncertain_cells(chart, results);
  std::vector<SolvedChart> solved(std::max(kFewestCharts, context.scaled(kFewestCharts)));
  const auto count = static_cast<double>(solved.size());
  const double even = (balance.even - results.lower) / results.width();
  std::atomic<int> done = 0;
  ThreadPool(context.threads).for_each(solved.size(), [&](std::size_t index, std::size_t) {
    solved[index] =
        solve_drawn(chart, cells, even, {statistics::Random({.seed = context.seed, .game = index})},
                    context.monitor.part(0, 0));
    context.monitor.report(++done / count);
  });

  std::vector<double> numbers(solved.size());
  for (const Player player : kPlayers) {
    for (std::size_t index = 0; Action & action : balance.actions[player]) {
      std::ranges::transform(solved, numbers.begin(),
                             [&](const SolvedChart& one) { return one.shares[player][index]; });
      const auto unused = static_cast<double>(std::ranges::count(numbers, 0.0));
      action.chances = {.used = (count - unused) / count, .share = central_interval(numbers)};
      ++index;
    }
  }
  std::ranges::transform(solved, numbers.begin(), [&](const SolvedChart& one) {
    return chart.even ? balance.even : std::lerp(results.lower, results.upper, one.value);
  });
  if (cells.empty()) return;
  const auto [fewest, most] = std::ranges::minmax_element(cells, {}, &UncertainCell::games);
  balance.resampling = {.charts = solved.size(),
                        .value = central_interval(numbers),
                        .games = {fewest->games, most->games},
                        .most_useful = most_useful(cells, solved, context.monitor)};
}

}  // namespace standoff::balance
