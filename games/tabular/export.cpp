#include "games/tabular/export.hpp"

#include <algorithm>
#include <cmath>

#include "solvers/stochastic/settings.hpp"

namespace standoff::tabular {

double usual_export_limit(const stochastic::Game& game) {
  constexpr double kRoundingShare = 1e-12;
  constexpr double kTurnsWithoutLimit = 1000;
  const double scaled = stochastic::in_payoffs(kUsualExportShare, game);
  const double turns = game.terms().turns ? *game.terms().turns : kTurnsWithoutLimit;
  // Each turn rounds values that may have grown by a payoff on each turn.
  const double rounding = stochastic::rounding_per_turn(game) * game.payoff_scale() * turns * turns;
  const double clear_of_rounding = std::pow(10.0, std::ceil(std::log10(rounding)) + 1);
  return std::max(std::min(scaled, std::max(kUsualExportShare, clear_of_rounding)),
                  kRoundingShare * game.payoff_scale());
}

SolveRequest request_for_export(Player seat, double limit, double payoff_magnitude,
                                const stochastic::Settings& settings) {
  SolveRequest request{.seat = seat, .settings = settings, .keep_table = true};
  const double usual = stochastic::kUsualGapShare * payoff_magnitude;
  request.settings.tolerance = std::min(settings.tolerance.value_or(usual), limit / 4);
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
  return shrink_solution(
      solve(game, request_for_export(seat, limit, game->model().payoff_magnitude(), settings)),
      *game, limit, settings);
}

}  // namespace standoff::tabular
