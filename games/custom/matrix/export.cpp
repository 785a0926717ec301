#include "games/custom/matrix/export.hpp"

#include <algorithm>
#include <numeric>

#include "games/common/input_error.hpp"
#include "solvers/bimatrix/minimax.hpp"

namespace standoff::matrix_game {
namespace {

/// Weights and their sums must be exact in JavaScript's doubles.
constexpr std::int64_t kLargestTotal = 1'000'000'000'000'000;

/// Rounds down, and gives what is left to the largest remainders.
std::vector<std::int64_t> apportion(const Strategy& strategy, std::int64_t total) {
  std::vector<std::int64_t> weights;
  std::vector<mpq_class> remainders;
  for (const mpq_class& probability : strategy) {
    const mpq_class share = probability * total;
    weights.push_back(mpz_class(share).get_si());
    remainders.emplace_back(share - weights.back());
  }
  std::vector<std::size_t> order(weights.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, [&](auto a, auto b) { return remainders[a] > remainders[b]; });
  const std::int64_t left = total - std::reduce(weights.begin(), weights.end());
  for (std::size_t rank = 0; std::cmp_less(rank, left); ++rank) ++weights[order[rank]];
  return weights;
}

double usual_limit(const bimatrix::Payoffs& payoffs) {
  constexpr double kUsual = 1e-3;
  const double range = bimatrix::nearest(payoffs.most() - payoffs.least());
  return std::max(kUsual * std::min(range, 1.0), usual_tolerance(payoffs));
}

}  // namespace

ExportedMix export_equilibrium(const MatrixGame& game, Player seat, std::optional<double> limit,
                               const bimatrix::Settings& settings) {
  if (!game.model.constant_sum) {
    throw InputError(
        "{} is general-sum, so an equilibrium strategy guarantees nothing; export a best response "
        "with --against AGENT, or write the equilibrium with 'solve -o FILE.csv'",
        game.spec);
  }
  const Solution solution = solve(game, {.seat = seat, .settings = settings});
  const Strategy& strategy = solution.equilibria.front().strategies[seat];
  const mpz_class denominator = bimatrix::clear_denominators(strategy).denominator;
  // Fractions this simple are better than any rounding.
  constexpr std::int64_t kAlwaysShort = 1000;
  for (std::int64_t power = 10;; power *= 10) {
    settings.monitor.check_in();
    const bool is_whole = denominator <= std::max(power, kAlwaysShort);
    const std::int64_t total = is_whole ? denominator.get_si() : power;
    const std::vector<std::int64_t> weights = apportion(strategy, total);
    ExportedMix exported{
        weights, total,
        exploit(game, seat, bimatrix::strategy_of(Strategy(weights.begin(), weights.end())),
                solution.payoff()),
        limit.value_or(usual_limit(game.model.payoffs[seat]))};
    if (exported.is_within_limit() || power == kLargestTotal) return exported;
  }
}

ExportedMix export_response(const MatrixGame& game, const Exploitation& exploited,
                            std::string opponent, const bimatrix::Settings& settings) {
  const Player seat = other(exploited.seat);
  const Strategy response =
      bimatrix::pure_strategy(exploited.best_response(), game.actions[seat].size());
  return {apportion(response, 1), 1,
          exploit(game, seat, response, security_level(game, seat, settings)), std::nullopt,
          std::move(opponent)};
}

}  // namespace standoff::matrix_game
