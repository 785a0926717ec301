// The report of `play board`: the log of one game, and how it ended.
#pragma once

#include "games/board/record.hpp"
#include "reports/document.hpp"

namespace standoff::reports {

Document report_board_game(const board::Rules& rules, std::span<const arena::Entrant> entrants,
                           std::uint64_t seed, const board::GameRecord& record);

/// Says where the record's kept position was saved, and what can be auctioned there.
void add_saved_position(Document& document, const board::Rules& rules,
                        const board::Position& position, const std::string& path);

}  // namespace standoff::reports
