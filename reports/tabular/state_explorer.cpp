#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "reports/render/plain_text.hpp"
#include "reports/render/render.hpp"
#include "reports/tabular/maps.hpp"
#include "reports/tabular/parts.hpp"

namespace standoff::reports {
namespace {

Data::Array in_thousandths(std::span<const double> numbers, double unit) {
  Data::Array counts;
  for (const double number : numbers) {
    // Whole numbers are shorter in JSON, but the largest payoffs do not fit one.
    const double count = number / unit * 1000;
    counts.push_back(std::abs(count) < 1e15 ? Data(std::llround(count)) : Data(count));
  }
  return counts;
}

Data::Array action_names_data(const tables::Legend& legend) {
  Data::Array names;
  for (const tables::ActionName& action : legend.actions)
    names.emplace_back(printable(action.name));
  return names;
}

Data solved_state_data(const tabular::TabularGame& game, Player seat,
                       const tabular::SolvedState& solved, double unit) {
  const auto menu_of = [&](Player player) {
    Data::Array places;
    for (std::size_t action = 0; action < game.model().stage(solved.state).actions(player);
         ++action) {
      places.emplace_back(game.legend_index(solved.state, player, action));
    }
    return places;
  };
  // Two more digits, so that the script rounds the value as the map did.
  return Data::Array{
      std::round(solved.value / unit * 1e5) / 100, menu_of(seat),
      in_thousandths(solved.strategy, 1),          menu_of(other(seat)),
      in_thousandths(solved.opponent_strategy, 1), in_thousandths(solved.payoffs.entries(), unit)};
}

/// The state in focus if one was asked for, else the nearest the start in which there is a choice.
std::size_t first_cell_to_explain(const tabular::Solution& solution,
                                  const tabular::SolutionMap::Frame& frame) {
  const auto rank = [&](const std::optional<tabular::SolvedState>& cell) {
    if (!cell) return std::pair(3, tabular::StateId());
    if (solution.request.focus && cell->state == solution.focus.state)
      return std::pair(0, cell->state);
    return std::pair(std::ranges::max(cell->strategy) < 0.99 ? 1 : 2, cell->state);
  };
  return static_cast<std::size_t>(std::ranges::min_element(frame.cells, {}, rank) -
                                  frame.cells.begin());
}

}  // namespace

Widget state_explorer(const tabular::Solution& solution, const tabular::SolutionMap& map,
                      const HeatMap& values, const std::optional<MixMap>& mixes) {
  const tabular::TabularGame& game = *solution.game;
  const Player seat = solution.request.seat;
  const tables::Legend& legend = game.legend(seat);
  const int decimals = values.scale.format.decimals;
  const double unit = std::pow(10.0, 2 - decimals);

  Data::Array states;
  Data::Array frames;
  std::map<std::string, std::size_t> known;
  for (const tabular::SolutionMap::Frame& frame : map.frames()) {
    Data::Array places;
    for (const auto& cell : frame.cells) {
      Data& place = places.emplace_back();
      if (!cell) continue;
      Data state = solved_state_data(game, seat, *cell, unit);
      const auto [entry, is_new] = known.try_emplace(compact_json(state), states.size());
      if (is_new) states.push_back(std::move(state));
      place = entry->second;
    }
    frames.emplace_back(Data::Array{frame.turn, std::move(places)});
  }
  Data::Array names;
  for (std::size_t cell = 0; cell < map.slice().size(); ++cell) {
    names.emplace_back(
        printable(in_words({std::nullopt, map.slice().coordinates_of(cell)}, legend)));
  }
  Data::Array bars;
  for (const std::string& name : mixes ? mixes->actions : std::vector<std::string>()) {
    bars.emplace_back(std::ranges::find(legend.actions, name, &tables::ActionName::name) -
                      legend.actions.begin());
  }
  const std::optional<int> turns = game.model().terms().turns;
  return {Widget::Kind::StateExplorer,
          Data::Object{{"names", std::move(names)},
                       {"actionNames", action_names_data(legend)},
                       {"replyNames", action_names_data(game.legend(other(seat)))},
                       {"bars", std::move(bars)},
                       {"reach", values.shades.value_or(Bounds{0, 1}).upper},
                       {"unit", unit},
                       {"decimals", decimals},
                       {"turns", turns},
                       {"turn", map.main_frame().turn},
                       {"cell", first_cell_to_explain(solution, map.main_frame())},
                       {"frames", std::move(frames)},
                       {"states", std::move(states)}},
          fmt::format("In a page with JavaScript, {}a click on a state shows its payoff matrix.",
                      turns ? "a slider sets the turn, and " : "")};
}

}  // namespace standoff::reports
