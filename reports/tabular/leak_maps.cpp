#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "games/common/text.hpp"
#include "reports/tabular/maps.hpp"

namespace standoff::reports {
namespace {

constexpr std::size_t kLeakMapSide = 7;

/// The coordinates of one field at which most is lost, with those between them if there is room.
tabular::Slice::Side costliest_of(std::size_t field, const tabular::TabularGame& game, Player seat,
                                  std::span<const tabular::Leak> leaks) {
  constexpr double kShareWorthShowing = 0.02;
  std::vector<double> losses;
  for (const tabular::Leak& leak : leaks) {
    if (leak.loss < kShareWorthShowing * leaks.front().loss) break;
    const auto coordinate = static_cast<std::size_t>(game.coordinates(leak.state, seat)[field]);
    losses.resize(std::max(losses.size(), coordinate + 1));
    losses[coordinate] += leak.loss;
  }
  const std::vector<std::size_t> places = places_of_largest(losses, kLeakMapSide);
  const bool has_room = places.back() - places.front() < kLeakMapSide;
  tabular::Slice::Side side{field};
  for (std::size_t place = places.front(); place <= places.back(); ++place) {
    if (has_room || std::ranges::binary_search(places, place))
      side.coordinates.push_back(static_cast<int>(place));
  }
  return side;
}

std::optional<std::size_t> cell_on(std::span<const tabular::Slice::Side> sides,
                                   const tables::Coordinates& coordinates) {
  std::size_t cell = 0;
  for (const auto& [field, shown] : sides) {
    const auto found = std::ranges::find(shown, coordinates[field]);
    if (found == shown.end()) return std::nullopt;
    cell = cell * shown.size() + static_cast<std::size_t>(found - shown.begin());
  }
  return cell;
}

}  // namespace

std::string payoff_unit(const tabular::TabularGame& game) {
  return game.model().terms().discount < 1 ? "discounted payoff per game" : "payoff per game";
}

NameAxis axis_of(const tabular::Slice::Side& side, const tables::Legend& legend) {
  NameAxis axis{
      replace_all(legend.fields[side.field], "_", " "), {}, legend.holds_integers(side.field)};
  for (const int coordinate : side.coordinates) {
    axis.names.push_back(tables::spell(legend.value_of(side.field, coordinate)));
  }
  return axis;
}

std::optional<MixMap> with_used_actions(MixMap map, const tables::Legend& legend) {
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

std::vector<Block> leak_maps(const tabular::TabularGame& game, Player seat,
                             std::span<const tabular::Leak> leaks) {
  const tables::Legend& legend = game.legend(seat);
  if (leaks.empty() || legend.fields.empty()) return {};
  std::vector<tabular::Slice::Side> sides;
  std::vector<NameAxis> axes;
  for (const std::size_t field : choose_fields(game, seat)) {
    axes.push_back(axis_of(sides.emplace_back(costliest_of(field, game, seat, leaks)), legend));
  }
  if (axes.size() == 1) axes.insert(axes.begin(), {"", {""}});

  HeatMap losses{{axes[0], axes[1]}};
  MixMap mixes{{axes[0], axes[1]}, {}, "equilibrium", "what it plays"};
  double shown = 0;
  double total = 0;
  double largest = 0;
  for (const tabular::Leak& leak : leaks) {
    total += leak.loss;
    const std::optional<std::size_t> cell = cell_on(sides, game.coordinates(leak.state, seat));
    if (!cell) continue;
    shown += leak.loss;
    std::optional<Shade>& shade = losses.cells[*cell];
    // A sum of states has no interval.
    shade = shade ? Shade{shade->value + leak.loss} : Shade{leak.loss, leak.interval};
    largest = std::max(largest, shade->value);
    if (mixes.cells[*cell]) continue;
    mixes.cells[*cell] = {game.by_legend(leak.state, seat, leak.equilibrium),
                          game.by_legend(leak.state, seat, leak.plays)};
  }
  losses.scale = {"loss, in " + payoff_unit(game), format_up_to(largest)};
  const bool is_sampled = leaks.front().interval.has_value();
  const bool sums_states = legend.fields.size() > sides.size();
  std::vector<Block> blocks{
      Chart{"What it loses in each state", losses,
            fmt::format("{} against the response, summed over the turns{}. These states hold {} of "
                        "all losses; a blank one {}.",
                        is_sampled ? "Estimates from play" : "Exact means",
                        sums_states ? " and the other fields" : "",
                        format_number(std::floor(100 * shown / total + 1e-9) / 100,
                                      NumberFormat::percent(0)),
                        is_sampled ? "showed none" : "loses nothing")}
          .read_as(!is_sampled ? ""
                   : sums_states
                       ? "The table below has single states, with their 95% margins."
                       : "Each 95% interval shows under the pointer, and among the numbers.")};
  if (const std::optional<MixMap> bars = with_used_actions(mixes, legend)) {
    blocks.emplace_back(Chart{
        "What it should play there", *bars,
        fmt::format("The equilibrium is the proven one of the costliest {}. What it plays is {}.",
                    sums_states ? "state and turn" : "turn",
                    is_sampled ? "a count of its moves" : "exact")}
                            .read_as("Where a line is off its bar, it leaves that equilibrium."));
  }
  return blocks;
}

}  // namespace standoff::reports
