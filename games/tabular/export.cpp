#include "games/tabular/export.hpp"

#include <algorithm>

#include "games/tabular/solve.hpp"

namespace standoff::tabular {

ExportedTable export_table(const std::shared_ptr<const TabularGame>& game, Player seat,
                           double limit, const stochastic::Settings& settings) {
  SolveRequest request{.seat = seat, .settings = settings, .keep_table = true};
  request.settings.tolerance = std::min(settings.tolerance, limit / 4);
  request.settings.monitor = settings.monitor.part(0, 0.4);
  const Solution solution = solve(game, request);

  stochastic::Settings judging = settings;
  judging.monitor = settings.monitor.part(0.4, 0.4);
  return shrink(*game, seat, solution.table, limit, [&](const CompactTable& table) {
    return exploitability(table, *game, seat, solution.start, judging);
  });
}

}  // namespace standoff::tabular
