// An exported duel table as a complete bot. One that has STANDOFF_SEED draws from that seed.
#pragma once

#include <string>

#include "games/duel/rules.hpp"
#include "games/tabular/shrink.hpp"

namespace standoff::reports {

// Programs that speak the contest's line protocol.
std::string stdio_bot_in_cpp(const tabular::ExportedTable& exported, const duel::Rules& rules);
std::string stdio_bot_in_python(const tabular::ExportedTable& exported, const duel::Rules& rules);
std::string stdio_bot_in_javascript(const tabular::ExportedTable& exported,
                                    const duel::Rules& rules);
std::string stdio_bot_in_typescript(const tabular::ExportedTable& exported,
                                    const duel::Rules& rules);

/// A header that derives the class `name` from the contest's `Player`.
std::string player_entry(const tabular::ExportedTable& exported, const std::string& name);

}  // namespace standoff::reports
