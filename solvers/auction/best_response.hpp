// What one seat can do when all others follow their caps.
#pragma once

#include <span>

#include "solvers/auction/tree.hpp"

namespace standoff::auction {

/// Over all of the seat's legal play. A price is empty if no play leads to such a sale.
struct BestResponse {
  /// The cheapest among equally good ones.
  Sale best;
  std::optional<Money> cheapest_win{};
  std::optional<Money> highest_rival_price{};
};

/// `caps` is by seat; that of `seat` is not used.
BestResponse respond_to_caps(const Tree& tree, std::span<const Money> caps, std::size_t seat);

}  // namespace standoff::auction
