// Finds a small table that stays within a limit on exploitability.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "games/tabular/compact_table.hpp"
#include "games/tabular/strategy_table.hpp"

namespace standoff::tabular {

struct ExportedTable {
  Legend legend;
  Player seat = Player::First;
  bool has_turns = false;
  CompactTable table;
  /// Proven, for the table exactly as it stands.
  Bounds exploitability;
  double limit = 0;

  struct Against {
    std::string agent;
    /// Proven: what the table gets against that agent, and what the equilibrium gets.
    Bounds payoff;
    Bounds equilibrium_payoff;
  };
  std::optional<Against> against{};
  /// The game's, for the digits of reports.
  double payoff_magnitude = 1;
  /// Whether its one field is what a seat has seen, which makes the turn no part of its code.
  bool is_by_key = false;

  /// The value that also stands for all larger ones, if the field has one.
  [[nodiscard]] std::optional<std::int64_t> cap_of(std::size_t field) const {
    if (legend.is_grid()) return table.cap;
    if (table.caps[field] + 1 == std::ssize(legend.values[field])) return std::nullopt;
    return std::get<std::int64_t>(legend.value_of(field, table.caps[field]));
  }

  [[nodiscard]] bool is_within_limit() const { return exploitability.upper <= limit; }
};

/// Rounds to whole weights with the given sum, by largest remainder. Zero stays zero.
std::vector<double> apportion(std::span<const double> probabilities, double total);

using Judge = std::function<Bounds(const CompactTable&)>;

/// What else a copy must keep.
struct Merit {
  std::function<double(const CompactTable&)> of;
  /// The share of the most faithful copy's merit that it may lose.
  double slack = 0;
};

/// Searches over caps, digits and turn ranges for the shortest copy of `source` whose
/// exploitability `judge` puts within `limit`. If there is none, returns the most faithful copy.
/// `source` needs a row for every state, or on a grid for every one up to its largest coordinate.
ExportedTable shrink(const TabularGame& game, Player seat, const StrategyTable& source,
                     double limit, const Judge& judge, const Merit& merit = {});

}  // namespace standoff::tabular
