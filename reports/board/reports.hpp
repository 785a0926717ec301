// What the commands say about the board and its auctions, and the bid table that they write.
#pragma once

#include "games/board/bidding/exploit.hpp"
#include "games/board/bidding/lot_stakes.hpp"
#include "games/board/bidding/solve.hpp"
#include "games/board/files/files.hpp"
#include "games/board/record.hpp"
#include "games/board/rules.hpp"
#include "games/board/survey.hpp"
#include "reports/document.hpp"
#include "reports/render/render.hpp"
#include "reports/tabular/reports.hpp"

namespace standoff::reports {

Document report_odds(const board::Rules& rules, const board::Odds& odds);

Document report_bids(const board::Rules& rules, const board::BidSolution& solution);

Document report_bid_export(const board::Rules& rules, const board::BidSolution& solution,
                           std::span<const WrittenFile> files);

/// Every row, under the names that JSON and CSV use.
Table bid_rows(const board::Rules& rules, const board::BidSolution& solution);

/// What the reports and the table's own JSON share.
Data::Object bids_data(const board::Rules& rules, const board::BidSolution& solution);

/// `table_path` is where the response's table was saved, if it was.
Document report_bid_exploit(const board::Rules& rules, const arena::Entrant& agent,
                            std::uint64_t seed, const board::BidExploit& exploit,
                            const std::optional<std::string>& table_path);

Document report_board_game(const board::Rules& rules, std::span<const arena::Entrant> entrants,
                           const board::GameRecord& record);

/// Says where the record's kept position was saved, and what can be auctioned there.
void add_saved_position(Document& document, const board::Rules& rules,
                        const board::Position& position, const std::string& path);

/// Each event of a saved game, with everyone's cash after it. `players` is by seat.
Document report_board_replay(const board::Rules& rules, std::span<const std::string> players,
                             const std::optional<std::string>& winner,
                             std::span<const board::SavedEvent> events);

Document report_board_survey(const board::Rules& rules, const board::Survey& survey);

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

// The bid table and the landing odds as source code without dependencies, or as data.

/// `extension` is .hpp, .py, .js, .ts, .json or .csv. Each language offers bid_limit(group,
/// situation, cash, players), situation_of(group_size, held, rival_held) and landing_odds(jail).
std::string render_bid_table(const board::Rules& rules, const board::BidSolution& solution,
                             std::string_view extension, DecimalMark mark);

/// The response's table in JSON, with the rest of its tactics and the agent that plays them.
std::string render_bid_response(const board::Rules& rules, const arena::Entrant& agent,
                                const board::BidExploit& exploit);

}  // namespace standoff::reports
