// The duel's equilibrium as a small table for a bot.
#pragma once

#include "games/duel/arena_game.hpp"
#include "games/tabular/shrink.hpp"

namespace standoff::duel {

/// The shortest table found whose exploitability is proven within `limit`, or else the least
/// exploitable one.
tabular::ExportedTable export_table(const Rules& rules, Player seat, double limit,
                                    const stochastic::Settings& settings);

/// See tabular::export_against.
tabular::ExportedTable export_against(const ArenaGame& game, Player seat,
                                      const arena::Entrant& agent, double limit,
                                      const stochastic::Settings& settings);

}  // namespace standoff::duel
