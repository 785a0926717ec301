// Everything about one auction whose seats have caps.
#pragma once

#include "solvers/auction/caps.hpp"
#include "solvers/auction/equilibrium.hpp"

namespace standoff::auction {

/// The most levels at which a mode is solved, and at which the quadratic parts are.
std::int64_t most_levels(std::size_t seats);
std::int64_t most_levels_for_ranges(std::size_t seats);

/// One seat's view, in one mode.
struct SeatFindings {
  BestResponse against_bots;
  /// Of that response, over following the cap.
  Utility gain_over_cap = 0;
  /// The seat follows its cap; the others know it, and play sincerely.
  Sale as_only_bot;
  /// Its utility in the sincere equilibrium, less that as the only bot. It can be negative, since
  /// a known cap is a commitment.
  Utility regret = 0;
};

struct ModeFindings {
  Mode mode = Mode::Step;
  /// In the order of kTieRules.
  std::array<Equilibrium, kTieRules.size()> equilibria{};
  /// Empty in jump mode.
  std::vector<SeatFindings> seats{};
};

/// Among 0 and the price levels within cash, in step mode. Caps between the two need not be best.
struct BestCap {
  Money lowest = 0;
  Money highest = 0;
  Utility utility = 0;
};

struct Analysis {
  std::vector<Money> caps;
  /// The smaller of cap and cash.
  std::vector<Money> limits{};
  CapBounds bounds{};
  std::int64_t max_bids_any_play = 0;
  CapPlay all_bots{};
  /// In the order of kModes; without free mode beyond `most_levels`.
  std::vector<ModeFindings> modes{};
  /// These three are empty beyond `most_levels_for_ranges`. The last two are by seat.
  std::vector<PriceRange> all_equilibria{};
  std::vector<BestCap> best_caps_against_bots{};
  std::vector<BestCap> best_caps_against_rational{};
};

/// Step mode must be within `most_levels`.
Analysis analyse(const Auction& auction, std::vector<Money> caps, const Monitor& monitor = {});

}  // namespace standoff::auction
