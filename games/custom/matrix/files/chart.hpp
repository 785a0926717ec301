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

/// For each pair of different actions that has both of its cells.
std::vector<mpq_class> sums_of_opposites(const Matchups& matchups);

/// Mirror matches may be filled in as 0, as 100, or as 50 among percentages. If they are, removes
/// them and returns what an even matchup pays.
std::optional<mpq_class> clear_filled_diagonal(Matchups& matchups);

}  // namespace standoff::matrix_game
