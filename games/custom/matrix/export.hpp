// The strategy that a bot carries: small whole weights.
#pragma once

#include <cstdint>

#include "games/custom/matrix/exploitation.hpp"

namespace standoff::matrix_game {

struct ExportedMix {
  std::vector<std::int64_t> weights;
  std::int64_t total = 1;
  /// Of the weights exactly as they stand.
  Exploitation exploitation;
  /// Empty for a best response, which is not meant to be safe.
  std::optional<double> limit{};
  /// For a best response: to whom.
  std::string opponent{};

  [[nodiscard]] bool is_within_limit() const {
    return !limit || exploitation.shortfall.upper <= *limit;
  }
};

/// The equilibrium with the fewest digits that stay within the limit, or else with the most. The
/// usual limit is 0.001, or that share of a range of payoffs below 1. Throws an InputError for a
/// general-sum game.
ExportedMix export_equilibrium(const MatrixGame& game, Player seat, std::optional<double> limit,
                               const bimatrix::Settings& settings);

/// The best response to the strategy that was exploited, for the other seat.
ExportedMix export_response(const MatrixGame& game, const Exploitation& exploited,
                            std::string opponent, const bimatrix::Settings& settings);

}  // namespace standoff::matrix_game
