#include "reports/tabular/maps.hpp"

#include <algorithm>

#include "games/common/text.hpp"

namespace standoff::reports {

std::string payoff_unit(const tabular::TabularGame& game) {
  return game.model().terms().discount < 1 ? "discounted payoff per game" : "payoff per game";
}

NameAxis axis_of(const tabular::Slice::Side& side, const tabular::Legend& legend) {
  NameAxis axis{
      replace_all(legend.fields[side.field], "_", " "), {}, legend.holds_integers(side.field)};
  for (const int coordinate : side.coordinates) {
    axis.names.push_back(tabular::spell(legend.value_of(side.field, coordinate)));
  }
  return axis;
}

std::optional<MixMap> with_used_actions(MixMap map, const tabular::Legend& legend) {
  const bool all_fit = legend.actions.size() <= MixMap::kMostActions;
  std::vector<std::size_t> used;
  for (std::size_t action = 0; action < legend.actions.size(); ++action) {
    const auto uses = [&](const std::optional<MixCell>& cell) {
      return cell &&
             (cell->mix[action] > 0 || (!cell->other_mix.empty() && cell->other_mix[action] > 0));
    };
    if (all_fit || std::ranges::any_of(map.cells, uses)) used.push_back(action);
  }
  if (used.empty() || used.size() > MixMap::kMostActions) return std::nullopt;
  const auto narrow = [&](std::vector<double>& mix) {
    if (mix.empty()) return;
    for (std::size_t place = 0; place < used.size(); ++place) mix[place] = mix[used[place]];
    mix.resize(used.size());
  };
  for (std::optional<MixCell>& cell : map.cells) {
    if (!cell) continue;
    narrow(cell->mix);
    narrow(cell->other_mix);
  }
  for (const std::size_t action : used) map.actions.push_back(legend.actions[action].name);
  return map;
}

}  // namespace standoff::reports
