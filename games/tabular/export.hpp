// The equilibrium of any tabular game as a small table for a bot.
#pragma once

#include <memory>

#include "games/tabular/shrink.hpp"
#include "games/tabular/solve.hpp"

namespace standoff::tabular {

/// The share of an export's progress that solving takes.
inline constexpr double kSolvingShare = 0.4;

/// The default limit on a table's exploitability, for payoffs of an everyday size.
inline constexpr double kUsualExportShare = 1e-3;

/// It shrinks in step with small payoffs, and grows with large ones only as rounding requires.
double usual_export_limit(const stochastic::Game& game);

/// Asks for a table that leaves most of `limit` for shrinking.
SolveRequest request_for_export(Player seat, double limit, double payoff_magnitude,
                                const stochastic::Settings& settings);

/// Shrinks the table of such a solution. Its exploitability is judged in `arena`, which is the
/// solved game or a smaller version of it.
ExportedTable shrink_solution(const Solution& solution, const TabularGame& arena, double limit,
                              stochastic::Settings settings);

/// The shortest table found whose exploitability is proven within `limit`, or else the least
/// exploitable one.
ExportedTable export_table(const std::shared_ptr<const TabularGame>& game, Player seat,
                           double limit, const stochastic::Settings& settings);

}  // namespace standoff::tabular
