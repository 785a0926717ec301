// A matrix whose payoffs are the mean results of some games, and what other samples might show.
#pragma once

#include "games/balance/balance.hpp"

namespace standoff::balance {

struct SampledChart {
  /// The first player's. If the chart is symmetric, the columns are in the order of the rows.
  bimatrix::ExactMatrix payoffs;
  Both<matrix_game::Names> actions;
  /// Set if the chart is symmetric: opposite cells then sum to twice this, and share their games.
  std::optional<mpq_class> even{};
  /// If the payoffs are win rates, what stands for 100%.
  std::optional<int> sure_win{};
  /// The games behind each payoff. It is empty if they are not known.
  matrix::Matrix games{};
  /// What a game that is lost and one that is won pay, if that can be told.
  std::optional<Bounds> results{};
  std::vector<std::string> notes{};
};

/// Pools the two halves of a matchup chart that were sampled apart.
SampledChart pool_chart(const matrix_game::MatrixGame& game, std::optional<double> games_per_cell);

/// Draws charts that the games leave plausible, and solves each. The chart must have `games`, and
/// `results` are its own.
void resample(const SampledChart& chart, Bounds results, const Context& context, Balance& balance);

}  // namespace standoff::balance
