// An exported table whose states are no grid, as source code that looks them up by name.
#pragma once

#include <string>

#include "games/tabular/shrink.hpp"
#include "reports/table_code/source_text.hpp"

namespace standoff::reports {

/// Offers probabilities(turn, fields...) and choose(turn, fields..., u). Both throw for a state
/// that the game does not have.
std::string keyed_table_code(const tabular::ExportedTable& exported, Dialect dialect);

/// The same as a complete bot that speaks JSON lines, in Python or JavaScript. It also holds a
/// table for the other seat.
std::string keyed_jsonl_bot(const tabular::ExportedTable& exported,
                            const tabular::ExportedTable& other_seat, Dialect dialect);

}  // namespace standoff::reports
