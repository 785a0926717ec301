#include <algorithm>
#include <cmath>
#include <standoff/matrix.hpp>

#include "library/cpp/boundary.hpp"
#include "solvers/bimatrix/minimax.hpp"

namespace standoff::v1::matrix {
namespace {

bimatrix::Payoffs exactly(const Payoffs& payoffs) {
  if (payoffs.empty() || payoffs.front().empty()) refuse("a matrix needs a row and a column");
  bimatrix::ExactMatrix entries(payoffs.size(), payoffs.front().size());
  for (std::size_t i = 0; i < entries.rows(); ++i) {
    if (payoffs[i].size() != entries.columns()) {
      refuse("row {} has {} payoffs, but row 0 has {}", i, payoffs[i].size(), entries.columns());
    }
    for (std::size_t j = 0; j < entries.columns(); ++j) {
      if (!(std::abs(payoffs[i][j]) <= kLargestPayoff)) {
        refuse("payoffs[{}][{}] must be a number within ±1e100, not {}", i, j, payoffs[i][j]);
      }
      entries(i, j) = payoffs[i][j];
    }
  }
  return {std::move(entries), Player::First};
}

bimatrix::Minimax minimax_of(const bimatrix::Payoffs& payoffs, const SolveOptions& options) {
  const core::stochastic::Settings checked = settings_of(options);
  return solve_minimax(payoffs, {.tolerance = checked.tolerance, .monitor = checked.monitor});
}

}  // namespace

Solution solve(const Payoffs& payoffs, const SolveOptions& options) {
  const bimatrix::Minimax found = minimax_of(exactly(payoffs), options);
  return {.value = bimatrix::nearest(mpq_class((found.lower + found.upper) / 2)),
          .bounds = published(bimatrix::enclose(found.lower, found.upper)),
          .row = bimatrix::nearest(found.strategies.first),
          .column = bimatrix::nearest(found.strategies.second)};
}

Response best_response(const Payoffs& payoffs, Seat seat, const Probabilities& strategy,
                       const SolveOptions& options) {
  const bimatrix::Payoffs first = exactly(payoffs);
  const bimatrix::Payoffs responder = player_in(seat) == Player::First ? first.opposed() : first;
  if (const auto fault = fault_in(strategy, responder.replies())) {
    refuse("the strategy is wrong: {}", *fault);
  }
  const std::vector<mpq_class> earned = responder.against(bimatrix::strategy_of(strategy));
  const auto best = std::ranges::max_element(earned);
  const bimatrix::Minimax value = minimax_of(responder, options);
  const core::Bounds gain = bimatrix::enclose(*best - value.upper, *best - value.lower);
  return {.action = static_cast<int>(best - earned.begin()),
          .payoff = published(bimatrix::enclose(*best, *best)),
          .exploitability = {std::max(0.0, gain.lower), gain.upper}};
}

}  // namespace standoff::v1::matrix
