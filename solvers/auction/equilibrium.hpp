// Subgame-perfect play, by backward induction from the highest price.
#pragma once

#include "solvers/auction/tree.hpp"
#include "solvers/vocabulary.hpp"

namespace standoff::auction {

struct Equilibrium {
  Sale sale;
  std::int64_t bids = 0;
  /// Seat 0's first action; empty for a pass.
  std::optional<Money> first_bid{};
};

/// A seat that all know to follow its cap.
struct KnownBot {
  std::size_t seat = 0;
  Money cap = 0;
};

/// A mover's candidate is its best bid, the lowest among equals; it takes the better of that and
/// passing. The time is proportional to levels times nodes, in every mode.
Equilibrium solve(const Tree& tree, TieRule rule, std::optional<KnownBot> bot = std::nullopt);

/// The sale when `seat` follows a cap and the others play sincerely: for the cap 0, then for each
/// level within its cash. The tree must be of step mode. At worst quadratic in the levels.
std::vector<Sale> sales_by_known_cap(const Tree& tree, std::size_t seat,
                                     const Monitor& monitor = {});

// The outcomes of every pure subgame-perfect equilibrium in step mode.

struct PriceRange {
  std::optional<std::size_t> winner;
  Money min_price = 0;
  Money max_price = 0;
  /// Of distinct prices.
  std::int64_t count = 0;
};

/// One range for each possible winner: first for no sale, then by seat. At worst quadratic in the
/// levels.
std::vector<PriceRange> all_equilibria(const Tree& tree, const Monitor& monitor = {});

}  // namespace standoff::auction
