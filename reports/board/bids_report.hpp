// The reports of `solve board` and `export board`.
#pragma once

#include "games/board/bidding/solve.hpp"
#include "reports/tabular/export_report.hpp"

namespace standoff::reports {

Document report_bids(const board::Rules& rules, const board::BidSolution& solution);

Document report_bid_export(const board::Rules& rules, const board::BidSolution& solution,
                           std::span<const WrittenFile> files);

/// Every row, under the names that JSON and CSV use.
Table bid_rows(const board::Rules& rules, const board::BidSolution& solution);

/// What the reports and the table's own JSON share.
Data::Object bids_data(const board::Rules& rules, const board::BidSolution& solution);

}  // namespace standoff::reports
