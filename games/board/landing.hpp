// Where a token's rolls end in the long run: a Markov chain over its square, its doubles so far and
// its failed rolls in jail. Only the resting place after all cards counts.
#pragma once

#include "games/board/board.hpp"

namespace standoff::board {

enum class JailPolicy : std::uint8_t {
  /// Pay at once and take an ordinary turn.
  Short,
  /// Roll for a double as long as allowed; it earns no further roll.
  Long,
  /// The same, but the freeing double counts as a first double.
  LongReroll,
};
inline constexpr std::array<std::string_view, 3> kJailPolicyNames{"short", "long", "long_reroll"};

/// The rolls that end on one square, weighted as its rent needs.
struct Arrivals {
  /// Their chance times the card's multiplier and, on a utility, the roll.
  double rents = 0;
  /// The expected rent from cards that roll afresh.
  double fresh = 0;
};

struct Landing {
  /// For each square, then for being held in jail.
  std::vector<double> per_roll;
  double rolls_per_turn = 0;
  std::vector<Arrivals> arrivals;
};

Landing landing_odds(const Board& board, JailPolicy policy);

/// A card square from which cards may keep a token moving for over kMostDraws draws.
std::optional<std::size_t> find_endless_draw(const Board& board);

/// What one rival pays for a lot in a turn, on average. `rent` is as in `Square::rents`.
inline double rent_per_turn(const Landing& landing, std::size_t lot, Money rent) {
  const Arrivals& arrivals = landing.arrivals[lot];
  return (arrivals.rents * static_cast<double>(rent) + arrivals.fresh) * landing.rolls_per_turn;
}

// What each lot and each house earns, and how soon it repays its cost.

/// Rents and times are per turn of one rival.
struct Stage {
  double rent_per_turn = 0;
  /// What it adds to the stage before, and what that costs.
  double added_rent = 0;
  Money cost = 0;

  /// Infinite if it adds nothing.
  [[nodiscard]] double payback_turns() const;
};

struct LotReturns {
  /// The lot as the only one of its group, and with all the others. Both cost its list price.
  Stage alone;
  Stage in_set;
  /// Of a street: each house in turn, then the hotel.
  std::vector<Stage> buildings;
};

struct Odds {
  JailPolicy policy = JailPolicy::Short;
  Landing landing;
  /// By square; all zero where there is no lot.
  std::vector<LotReturns> returns;
};

Odds odds_of(const Board& board, JailPolicy policy);

}  // namespace standoff::board
