// The reports of `auction`.
#pragma once

#include "games/board/bidding/lot_stakes.hpp"
#include "reports/document.hpp"

namespace standoff::reports {

enum class Detail : bool { Plain, Full };

Document report_auction(const board::AuctionCase& sale, const auction::Analysis& analysis,
                        Detail detail);

Document report_caps(const board::CapQuestion& question, const board::CapAnswer& answer);

struct LotRequest {
  const board::Rules& rules;
  const board::Position& position;
  /// By seat.
  std::span<const arena::Entrant> entrants;
  std::uint64_t seed = 1;
  Detail detail = Detail::Plain;
};

Document report_lot(const LotRequest& request, const board::LotStakes& stakes,
                    const auction::Analysis& analysis);

/// The bounds that hold for cap followers.
Figures bound_figures(const auction::CapBounds& bounds,
                      std::optional<std::int64_t> max_bids_any_play);

}  // namespace standoff::reports
