// The small table that a bot carries: coordinates stop at a cap, a row serves a range of turns, and
// probabilities have few digits.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "games/tabular/tabular_game.hpp"
#include "solvers/stochastic/settings.hpp"

namespace standoff::tabular {

struct CompactTable {
  struct Row {
    /// The row holds until the next one's `from_turn`.
    int from_turn = 0;
    /// Whole numbers that sum to `total()`.
    std::vector<double> weights;
  };

  std::size_t fields = 0;
  /// A larger coordinate counts as this one.
  int cap = 0;
  int digits = 0;
  /// One for each combination of coordinates, the last field changing fastest. A cell's first row
  /// starts on turn 0.
  std::vector<std::vector<Row>> cells;

  /// Where states are no grid, the cells are those of `keys` instead, which are in order; and only
  /// fields of integers are capped.
  std::vector<Coordinates> keys{};
  Coordinates caps{};

  /// Ten to the power of `digits`.
  [[nodiscard]] double total() const;
  [[nodiscard]] std::size_t cell_of(std::span<const int> coordinates) const;
  [[nodiscard]] Coordinates coordinates_of(std::size_t cell) const;
  [[nodiscard]] std::span<const double> weights(int turn, std::size_t cell) const;
  [[nodiscard]] std::size_t row_count() const;
};

/// The table and the game must outlive it.
Policy play_of(const CompactTable& table, const TabularGame& game, Player seat);

/// Proven bounds on what a best response gains against the table beyond the game's value, which
/// lies within `value` for that seat.
Bounds exploitability(const CompactTable& table, const TabularGame& game, Player seat, Bounds value,
                      const stochastic::Settings& settings);

}  // namespace standoff::tabular
