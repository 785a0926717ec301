#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "games/common/text.hpp"
#include "reports/tabular/maps.hpp"
#include "reports/tabular/parts.hpp"

namespace standoff::reports {
namespace {

class StateMaps {
 public:
  StateMaps(const tabular::Solution& solution, const tabular::SolutionMap& map)
      : solution_(solution),
        seat_(solution.request.seat),
        legend_(solution.game->legend(seat_)),
        map_(map),
        frame_(map.main_frame()) {
    for (const auto& side : map.slice().sides) axes_.push_back(axis_of(side, legend_));
  }

  [[nodiscard]] std::vector<Block> along_one_field() const {
    LinePlot values{axes_.front(), value_axis(), {{"value", {}}}};
    for (const auto& cell : frame_.cells) {
      values.lines.front().readings.push_back({cell ? std::optional(cell->value) : std::nullopt});
    }
    return {Chart{title("Value"), values, value_caption()},
            Chart{title("Best mix"), actions_by_cell(), std::string(kMixCaption)}};
  }

  [[nodiscard]] std::vector<Block> over_two_fields() const {
    const Bounds shades = value_range();
    HeatMap values{{axes_[0], axes_[1]}, value_axis(), shades};
    MixMap mixes{{axes_[0], axes_[1]}};
    for (std::size_t index = 0; index < frame_.cells.size(); ++index) {
      const auto& cell = frame_.cells[index];
      if (!cell) continue;
      values.cells[index] = {cell->value};
      mixes.cells[index] = {mix_in(*cell)};
    }
    std::vector<Block> blocks{Chart{title("Value"), values, value_caption()}};
    const std::optional<MixMap> bars = with_used_actions(mixes, legend_);
    if (bars) {
      blocks.emplace_back(Chart{title("Best mix"), *bars, std::string(kMixCaption)});
    } else {
      blocks.emplace_back(
          Chart{title("Likeliest action"), likeliest_actions(), std::string(kMixCaption)});
    }
    const bool has_all_turns = !map_.frames().empty() && map_.frames().front().turn == 0;
    // Another turn may use an action for which the map has no bar.
    const bool has_all_bars = bars && bars->actions.size() == legend_.actions.size();
    if (has_all_turns && (has_all_bars || !has_turns())) {
      blocks.emplace_back(state_explorer(solution_, map_, values, bars));
    }
    return blocks;
  }

  /// Empty if the maps have all states.
  [[nodiscard]] std::string which_states() const {
    const tabular::Slice& slice = map_.slice();
    std::vector<std::string> parts;
    for (std::size_t field = 0; field < legend_.fields.size(); ++field) {
      if (std::ranges::count(slice.sides, field, &tabular::Slice::Side::field) > 0) continue;
      parts.push_back(legend_.fields[field] + " = " +
                      tables::spell(legend_.value_of(field, slice.held[field])));
    }
    if (parts.empty()) return slice.is_cut ? "The states go on beyond these." : "";
    return fmt::format("These are {}states with {}.", slice.is_cut ? "some of the " : "",
                       list_words(parts, "and"));
  }

 private:
  static constexpr std::string_view kMixCaption =
      "An equilibrium, proven to within the gap. Where several are as good, this is one of them.";

  [[nodiscard]] bool has_turns() const { return solution_.game->model().terms().turns.has_value(); }

  /// The explorer's script expects the turn at the end.
  [[nodiscard]] std::string title(std::string_view what) const {
    return fmt::format("{} in each state{}", what,
                       has_turns() ? fmt::format(", on turn {}", frame_.turn) : "");
  }

  [[nodiscard]] std::string value_caption() const {
    return fmt::format(
        "What {} can expect from here with best play; before rounding, proven to within {}.{}",
        legend_.is_grid() ? "the row's player" : fmt::format("seat {}", seat_number(seat_)),
        format_at_most(solution_.gap),
        std::ranges::count_if(frame_.cells, std::logical_not()) == 0 ? ""
        : has_turns() ? " A blank state cannot occur on that turn."
                      : " Play never reaches a blank state.");
  }

  /// It spans all turns, so that a shade means the same on each.
  [[nodiscard]] Bounds value_range() const {
    Bounds range{0, 0};
    const auto cover = [&](const tabular::SolutionMap::Frame& frame) {
      for (const auto& cell : frame.cells) {
        if (cell) range = {std::min(range.lower, cell->value), std::max(range.upper, cell->value)};
      }
    };
    cover(frame_);
    std::ranges::for_each(map_.frames(), cover);
    // Below this, a value is rounding.
    const double least = 1e-6 * solution_.game->model().payoff_scale();
    const double reach = std::max(-range.lower, range.upper) < least
                             ? solution_.game->model().payoff_scale()
                             : std::max(-range.lower, range.upper);
    return {range.lower < -least ? -reach : 0, reach};
  }

  [[nodiscard]] NumberAxis value_axis() const {
    return {"value, in " + payoff_unit(*solution_.game), format_up_to(value_range().upper), {0}};
  }

  [[nodiscard]] std::vector<double> mix_in(const tabular::SolvedState& cell) const {
    return solution_.game->by_legend(cell.state, seat_, cell.strategy);
  }

  [[nodiscard]] HeatMap likeliest_actions() const {
    HeatMap map{{axes_[0], axes_[1]}, {"its probability", NumberFormat::percent(0), {1}}};
    for (std::size_t index = 0; index < frame_.cells.size(); ++index) {
      const auto& cell = frame_.cells[index];
      if (!cell) continue;
      const auto likeliest = std::ranges::max_element(cell->strategy);
      const auto action = static_cast<std::size_t>(likeliest - cell->strategy.begin());
      map.cells[index] = {.value = *likeliest,
                          .text = solution_.game->action(cell->state, seat_, action).name};
    }
    return map;
  }

  /// A row for each action in use, or for the most used if they are many.
  [[nodiscard]] HeatMap actions_by_cell() const {
    constexpr std::size_t kMostRows = 24;
    std::vector<std::vector<double>> mixes;
    std::vector<double> use(legend_.actions.size());
    for (const auto& cell : frame_.cells) {
      mixes.push_back(cell ? mix_in(*cell) : std::vector<double>());
      std::ranges::transform(mixes.back(), use, use.begin(), std::plus());
    }
    const std::vector<std::size_t> shown = places_of_largest(use, kMostRows);
    NameAxis actions{"action", {}};
    for (const std::size_t action : shown) actions.names.push_back(legend_.actions[action].name);
    HeatMap map{{actions, axes_.front()}, {"probability", NumberFormat::percent(0), {1}}};
    for (std::size_t row = 0; row < shown.size(); ++row) {
      for (std::size_t column = 0; column < mixes.size(); ++column) {
        if (!mixes[column].empty()) map.at(row, column) = {mixes[column][shown[row]]};
      }
    }
    return map;
  }

  const tabular::Solution& solution_;
  Player seat_;
  const tables::Legend& legend_;
  const tabular::SolutionMap& map_;
  const tabular::SolutionMap::Frame& frame_;
  std::vector<NameAxis> axes_;
};

}  // namespace

Section state_maps(const tabular::Solution& solution, const tabular::SolutionMap& map) {
  const std::size_t fields = map.slice().sides.size();
  const StateMaps maps(solution, map);
  Section section{"The states", fields == 1 ? maps.along_one_field() : maps.over_two_fields()};
  auto& values = std::get<Chart>(section.blocks.front());
  if (const std::string which = maps.which_states(); !which.empty()) values.caption += ' ' + which;
  return section;
}

}  // namespace standoff::reports
