#include "games/matrix/export.hpp"

#include <algorithm>
#include <numeric>

#include "games/common/input_error.hpp"
#include "solvers/bimatrix/minimax.hpp"

namespace standoff::matrix_game {
namespace {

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

/// The copy with the fewest digits that is within the limit and `is_faithful`, or else the longest.
ExportedMix shorten(const MatrixGame& game, Player seat, const Strategy& strategy,
                    const Bracket& security_level, std::optional<double> limit, auto is_faithful) {
  for (std::int64_t power = 10;; power *= 10) {
    const std::vector<std::int64_t> weights = small_weights(strategy, power);
    const std::int64_t total = std::reduce(weights.begin(), weights.end());
    const Strategy copy = bimatrix::strategy_of(Strategy(weights.begin(), weights.end()));
    ExportedMix exported{weights, total, exploit(game, seat, copy, security_level), limit};
    if ((exported.is_within_limit() && is_faithful(copy)) || power == kLargestTotal)
      return exported;
  }
}

}  // namespace

std::vector<std::int64_t> small_weights(const Strategy& strategy, std::int64_t total) {
  // Fractions this simple are better than any rounding.
  constexpr std::int64_t kAlwaysShort = 1000;
  const mpz_class denominator = bimatrix::clear_denominators(strategy).denominator;
  return apportion(strategy,
                   denominator <= std::max(total, kAlwaysShort) ? denominator.get_si() : total);
}

ExportedMix export_equilibrium(const MatrixGame& game, Player seat, std::optional<double> limit,
                               const bimatrix::Settings& settings) {
  if (!game.model.constant_sum) {
    throw InputError(
        "{} is general-sum, so an equilibrium strategy guarantees nothing; export a best response "
        "with --against AGENT, or write the equilibrium with 'solve -o FILE.csv'",
        game.spec);
  }
  const Solution solution = solve(game, {.seat = seat, .settings = settings});
  return shorten(game, seat, solution.equilibria.front().strategies[seat], solution.payoff(),
                 limit.value_or(usual_limit(game.model.payoffs[seat])),
                 [](const Strategy&) { return true; });
}

ExportedMix export_against(const MatrixGame& game, const Exploitation& exploited,
                           std::string opponent, std::optional<double> limit,
                           const bimatrix::Settings& settings) {
  const Player seat = other(exploited.seat);
  const bimatrix::Payoffs& payoffs = game.model.payoffs[seat];
  if (!limit && !game.model.constant_sum) {
    return export_response(game, exploited, exploited.best_response(), std::move(opponent),
                           settings);
  }
  const double allowed = limit.value_or(usual_limit(payoffs));
  // This share of the limit, and of what there is to win, is left for rounding.
  const mpq_class spare(1, 1000);
  const bimatrix::Minimax safest = solve_minimax(payoffs, settings);
  const std::vector<mpq_class>& gains = exploited.opponent_payoffs;
  const Strategy response = best_safe_response(payoffs, gains, safest.strategies.first,
                                               safest.upper - allowed * (1 - spare), settings);
  const mpq_class enough = (1 - spare) * bimatrix::expectation(response, gains) +
                           spare * bimatrix::expectation(safest.strategies.first, gains) -
                           usual_tolerance(payoffs);
  ExportedMix exported =
      shorten(game, seat, response, {safest.lower, safest.upper}, allowed,
              [&](const Strategy& copy) { return bimatrix::expectation(copy, gains) >= enough; });
  exported.target = {std::move(opponent),
                     bimatrix::expectation(exported.exploitation.strategy, gains)};
  return exported;
}

ExportedMix export_response(const MatrixGame& game, const Exploitation& exploited,
                            std::size_t reply, std::string opponent,
                            const bimatrix::Settings& settings) {
  const Player seat = other(exploited.seat);
  const Strategy response = bimatrix::pure_strategy(reply, game.actions[seat].size());
  return {apportion(response, 1), 1,
          exploit(game, seat, response, security_level(game, seat, settings)), std::nullopt,
          Target{std::move(opponent), exploited.opponent_payoffs[reply]}};
}

}  // namespace standoff::matrix_game
