#include "games/tabular/compact_table.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "solvers/stochastic/best_response.hpp"

namespace standoff::tabular {

double CompactTable::total() const {
  double power = 1;
  for (int digit = 0; digit < digits; ++digit) power *= 10;
  return power;
}

std::size_t CompactTable::cell_of(std::span<const int> coordinates) const {
  if (!keys.empty()) {
    const Coordinates key = clamped(coordinates, caps);
    return static_cast<std::size_t>(std::ranges::lower_bound(keys, key) - keys.begin());
  }
  std::size_t cell = 0;
  for (const int coordinate : coordinates) {
    cell = cell * static_cast<std::size_t>(cap + 1) +
           static_cast<std::size_t>(std::clamp(coordinate, 0, cap));
  }
  return cell;
}

Coordinates CompactTable::coordinates_of(std::size_t cell) const {
  if (!keys.empty()) return keys[cell];
  const auto side = static_cast<std::size_t>(cap) + 1;
  Coordinates coordinates(fields);
  for (std::size_t field = fields; field-- > 0; cell /= side) {
    coordinates[field] = static_cast<int>(cell % side);
  }
  return coordinates;
}

std::span<const double> CompactTable::weights(int turn, std::size_t cell) const {
  const std::vector<Row>& rows = cells[cell];
  return std::prev(std::ranges::upper_bound(rows, std::max(turn, 0), {}, &Row::from_turn))->weights;
}

std::size_t CompactTable::row_count() const {
  std::size_t count = 0;
  for (const std::vector<Row>& rows : cells) count += rows.size();
  return count;
}

Policy play_of(const CompactTable& table, const TabularGame& game, Player seat) {
  return {[&table, &game, seat, total = table.total()](const Moment& at, std::vector<double>& mix) {
            const std::span<const double> weights =
                table.weights(at.turn, table.cell_of(game.coordinates(at.state, seat)));
            mix = game.by_state(at.state, seat, weights);
            for (double& probability : mix) probability /= total;
          },
          game.model().terms().turns ? Basis::Turn : Basis::State};
}

Bounds exploitability(const CompactTable& table, const TabularGame& game, Player seat, Bounds value,
                      const stochastic::Settings& settings) {
  // Where states have their own actions, each gets a copy of its cell with just those.
  CompactTable by_state;
  std::vector<std::size_t> cells(game.model().state_count());
  for (StateId state = 0; state < cells.size(); ++state) {
    cells[state] = table.cell_of(game.coordinates(state, seat));
    if (game.legend().is_grid()) continue;
    by_state.cells.push_back(table.cells[std::exchange(cells[state], state)]);
    for (CompactTable::Row& row : by_state.cells.back()) {
      row.weights = game.by_state(state, seat, row.weights);
    }
  }
  const CompactTable& source = game.legend().is_grid() ? table : by_state;
  const Bounds payoff = stochastic::payoff_against_best_response(
      game.model(), seat,
      [&](int turn, StateId state) { return source.weights(turn, cells[state]); }, settings);
  if (game.model().is_symmetric()) return {std::max(0.0, -payoff.upper), -payoff.lower};
  return {std::max(0.0, std::nextafter(value.lower - payoff.upper, -kInfinity)),
          std::nextafter(value.upper - payoff.lower, kInfinity)};
}

}  // namespace standoff::tabular
