#include "games/tabular/strategy_finder.hpp"

#include <ranges>

namespace standoff::tabular {

StrategyFinder::StrategyFinder(const Solution& solution, Solver solver)
    : request_(solution.request), states_(solution.states), solver_(std::move(solver)) {
  request_.keep_map = false;
  request_.settings.monitor = {};
}

SolveRequest StrategyFinder::request_for(Player seat, const Monitor& monitor) const {
  SolveRequest request = request_;
  if (seat != request.seat) request.focus.reset();
  request.seat = seat;
  request.settings.monitor = monitor;
  return request;
}

std::shared_ptr<const Solution> StrategyFinder::with_table(Player seat, const Monitor& monitor) {
  std::shared_ptr<const Solution>& kept = tables_[seat_of(seat)];
  SolveRequest request = request_for(seat, monitor);
  request.keep_table = true;
  if (!kept) kept = std::make_shared<const Solution>(solver_(request));
  return kept;
}

StrategyFinder::Found StrategyFinder::find(Player seat, const Position& position,
                                           const Monitor& monitor) {
  constexpr std::uint64_t kMostKept = 5'000'000;
  if (states_ <= kMostKept) {
    const std::shared_ptr<const Solution> solution = with_table(seat, monitor);
    const TabularGame& game = *solution->game;
    for (const StrategyTable::Layer& layer : solution->table.layers()) {
      if (position.turn.value_or(layer.turn()) != layer.turn()) continue;
      const auto rows = std::views::iota(std::size_t{0}, layer.size());
      const auto coordinates_of = [&](std::size_t row) {
        return game.coordinates(layer.state(row), seat);
      };
      const auto row = std::ranges::lower_bound(rows, position.coordinates, {}, coordinates_of);
      if (row != rows.end() && coordinates_of(*row) == position.coordinates)
        return {solution->game, layer.state(*row),
                game.by_state(layer.state(*row), seat, layer.probabilities(*row))};
    }
  }
  SolveRequest request = request_for(seat, monitor);
  request.keep_table = false;
  request.focus = position;
  const Solution solution = solver_(request);
  return {solution.game, solution.focus.state, solution.focus.strategy};
}

}  // namespace standoff::tabular
