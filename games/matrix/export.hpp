// The strategy that a bot carries: small whole weights.
#pragma once

#include <cstdint>

#include "games/matrix/exploitation.hpp"

namespace standoff::matrix_game {

/// Weights and their sums must be exact in JavaScript's doubles.
inline constexpr std::int64_t kLargestTotal = 1'000'000'000'000'000;

/// They are exact if the fractions are short, and otherwise rounded to sum to `total`.
std::vector<std::int64_t> small_weights(const Strategy& strategy, std::int64_t total);

/// Whom a strategy was made to beat, and what it gets against them.
struct Target {
  std::string agent;
  mpq_class payoff;
};

struct ExportedMix {
  std::vector<std::int64_t> weights;
  std::int64_t total = 1;
  /// Of the weights exactly as they stand.
  Exploitation exploitation;
  /// Empty for a best response, which is not meant to be safe.
  std::optional<double> limit{};
  std::optional<Target> target{};

  [[nodiscard]] bool is_within_limit() const {
    return !limit || exploitation.shortfall.upper <= *limit;
  }
};

/// The equilibrium with the fewest digits that stay within the limit, or else with the most. The
/// usual limit is 0.001, or that share of a range of payoffs below 1. Throws an InputError for a
/// general-sum game.
ExportedMix export_equilibrium(const MatrixGame& game, Player seat, std::optional<double> limit,
                               const bimatrix::Settings& settings);

// These are for the seat opposite the strategy that was exploited.

/// Wins the most within the limit. A general-sum game usually has no limit.
ExportedMix export_against(const MatrixGame& game, const Exploitation& exploited,
                           std::string opponent, std::optional<double> limit,
                           const bimatrix::Settings& settings);

/// One reply, however exploitable.
ExportedMix export_response(const MatrixGame& game, const Exploitation& exploited,
                            std::size_t reply, std::string opponent,
                            const bimatrix::Settings& settings);

}  // namespace standoff::matrix_game
