// The equilibrium of the duel.
#pragma once

#include "games/duel/arena_game.hpp"
#include "games/duel/rules.hpp"
#include "games/tabular/shrink.hpp"
#include "games/tabular/solve.hpp"

namespace standoff::duel {

/// Without a turn limit ammo is unbounded, so states are reported up to this much by default.
inline constexpr int kDefaultUpTo = 10;

/// How many states are reported, counting each turn.
double count_states(const Rules& rules, std::optional<int> up_to);

/// Throws an InputError, with the estimate, if a model of these rules and a table of so many rows
/// cannot fit in memory, or would take days to solve.
void require_feasible(const Rules& rules, double table_rows = 0);

/// The same rules, but where ammo could grow very large, with a cap that makes no difference that
/// doubles can show.
Rules with_enough_ammo(Rules rules);

/// Without a turn limit, the model is truncated ever further out until the bounds, which allow
/// for anything beyond the truncation, are within the tolerance or stop improving.
tabular::Solution solve(const Rules& rules, tabular::SolveRequest request);

// The duel's equilibrium as a small table for a bot.

/// The shortest table found whose exploitability is proven within `limit`, or else the least
/// exploitable one.
tabular::ExportedTable export_table(const Rules& rules, Player seat, double limit,
                                    const stochastic::Settings& settings);

/// See tabular::export_against.
tabular::ExportedTable export_against(const ArenaGame& game, Player seat,
                                      std::span<const arena::Entrant> field, double limit,
                                      const stochastic::Settings& settings);

}  // namespace standoff::duel
