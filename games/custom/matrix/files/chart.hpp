// Matchup charts: both players have the same actions, and opposite cells tell of the same games.
#pragma once

#include <gmpxx.h>

#include <optional>
#include <vector>

namespace standoff::matrix_game {

/// Row by row, with the columns in the order of the rows. Some are missing.
using Matchups = std::vector<std::vector<std::optional<mpq_class>>>;

/// What an even matchup pays, if the diagonal and the sums of opposite cells agree on that:
/// exactly, or roughly for win rates whose two halves were sampled apart.
std::optional<mpq_class> even_payoff(const Matchups& matchups);

}  // namespace standoff::matrix_game
