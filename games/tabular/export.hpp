// The equilibrium of any tabular game as a small table for a bot.
#pragma once

#include <memory>

#include "games/tabular/shrink.hpp"

namespace standoff::tabular {

/// The shortest table found whose exploitability is proven within `limit`, or else the least
/// exploitable one.
ExportedTable export_table(const std::shared_ptr<const TabularGame>& game, Player seat,
                           double limit, const stochastic::Settings& settings);

}  // namespace standoff::tabular
