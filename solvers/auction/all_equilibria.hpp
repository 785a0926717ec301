// The outcomes of every pure subgame-perfect equilibrium in step mode.
#pragma once

#include "solvers/auction/tree.hpp"
#include "solvers/vocabulary.hpp"

namespace standoff::auction {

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
