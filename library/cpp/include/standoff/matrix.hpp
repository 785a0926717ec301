// Zero-sum matrix games: the first seat picks a row and maximises, the second picks a column.
#pragma once

#include <standoff/common.hpp>
#include <vector>

namespace standoff::v1::matrix {

/// Row by row: at least one payoff, rows of equal length, and every payoff within ±1e100.
using Payoffs = std::vector<std::vector<double>>;

struct Solution {
  /// Lies within `bounds`.
  double value = 0;
  /// Proven in exact arithmetic: what `row` secures and what `column` concedes, before their
  /// probabilities are rounded to doubles.
  Bounds bounds{};
  Probabilities row{};
  Probabilities column{};
};

[[nodiscard]] STANDOFF_API Solution solve(const Payoffs& payoffs, const SolveOptions& options = {});

struct Response {
  /// The first of the best replies.
  int action = 0;
  /// Proven: what that reply gets, as the responder's own payoff.
  Bounds payoff{};
  /// Proven: how much more that is than the responder would get against perfect play.
  Bounds exploitability{};
};

/// The other seat's best response to `strategy`, which is played from `seat`.
[[nodiscard]] STANDOFF_API Response best_response(const Payoffs& payoffs, Seat seat,
                                                  const Probabilities& strategy,
                                                  const SolveOptions& options = {});

}  // namespace standoff::v1::matrix
