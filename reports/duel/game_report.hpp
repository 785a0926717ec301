// One duel, turn by turn: the reports of `play` and `replay`.
#pragma once

#include "games/duel/replay.hpp"
#include "reports/document.hpp"

namespace standoff::reports {

/// Its JSON is a saved game, which `replay` reads.
Document report_duel(std::string kind, const duel::Replay& replay);

/// Adds what another agent would have played in one seat.
void add_second_guess(Document& document, const duel::Replay& replay, const std::string& label,
                      Player seat, std::span<const duel::Mix> mixes);

}  // namespace standoff::reports
