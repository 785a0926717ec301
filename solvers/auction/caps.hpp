// Bots that make the least bid while it is within their limit, and otherwise pass.
#pragma once

#include <span>

#include "solvers/auction/auction.hpp"
#include "solvers/auction/tree.hpp"

namespace standoff::auction {

/// round(list_price * (1 + 0.4 * aggression)) in doubles, as JavaScript evaluates it.
Money formula_cap(Money list_price, double aggression);

/// The same in exact arithmetic, with `aggression` read as the decimal that was typed. It can be
/// larger by 1.
Money exact_formula_cap(Money list_price, double aggression);

/// What holds for cap followers in every seating. Some seating attains each end.
struct CapBounds {
  std::int64_t min_bids = 0;
  std::int64_t max_bids = 0;
  Money min_price = 0;
  Money max_price = 0;
  std::int64_t max_turns = 0;
};

/// With cash in place of `limits`, `max_bids` holds for any strategies in any mode.
CapBounds bounds_of(Steps steps, std::span<const Money> limits);

struct CapPlay {
  Sale sale;
  std::int64_t bids = 0;
  std::int64_t turns = 0;
};

CapPlay follow_caps(Steps steps, std::span<const Money> limits);

// What one seat can do when all others follow their caps.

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
