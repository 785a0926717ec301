#include "games/tabular/export.hpp"

#include <algorithm>

namespace standoff::tabular {

SolveRequest request_for_export(Player seat, double limit, const stochastic::Settings& settings) {
  SolveRequest request{.seat = seat, .settings = settings, .keep_table = true};
  request.settings.tolerance = std::min(settings.tolerance, limit / 4);
  request.settings.monitor = settings.monitor.part(0, kSolvingShare);
  return request;
}

ExportedTable shrink_solution(const Solution& solution, const TabularGame& arena, double limit,
                              stochastic::Settings settings) {
  const Player seat = solution.request.seat;
  settings.monitor = settings.monitor.part(kSolvingShare, kSolvingShare);
  return shrink(*solution.game, seat, solution.table, limit, [&](const CompactTable& table) {
    return exploitability(table, arena, seat, solution.start, settings);
  });
}

ExportedTable export_table(const std::shared_ptr<const TabularGame>& game, Player seat,
                           double limit, const stochastic::Settings& settings) {
  return shrink_solution(solve(game, request_for_export(seat, limit, settings)), *game, limit,
                         settings);
}

}  // namespace standoff::tabular
