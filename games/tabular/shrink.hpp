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

  [[nodiscard]] bool is_within_limit() const { return exploitability.upper <= limit; }
};

using Judge = std::function<Bounds(const CompactTable&)>;

/// What else a copy must keep.
struct Merit {
  std::function<double(const CompactTable&)> of;
  /// The share of the most faithful copy's merit that it may lose.
  double slack = 0;
};

/// Searches over caps, digits and turn ranges for the shortest copy of `source` whose
/// exploitability `judge` puts within `limit`. If there is none, returns the most faithful copy.
/// `source` needs a row for every combination of coordinates up to its largest.
ExportedTable shrink(const TabularGame& game, Player seat, const StrategyTable& source,
                     double limit, const Judge& judge, const Merit& merit = {});

}  // namespace standoff::tabular
