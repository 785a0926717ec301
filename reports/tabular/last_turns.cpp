#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "reports/tabular/maps.hpp"
#include "reports/tabular/parts.hpp"

namespace standoff::reports {
namespace {

constexpr int kMostLastTurns = 24;
/// Only so many states, the nearest the start, are candidates for a line.
constexpr std::size_t kNearStates = 16;
constexpr std::size_t kValueLines = 4;

/// One state over the last turns; null on those on which it cannot occur.
using StateHistory = std::vector<const tabular::SolvedState*>;

const tabular::SolvedState& earliest_in(const StateHistory& history) {
  return **std::ranges::find_if(history, std::identity());
}

/// The sum of `distance` from the earliest state to each later one.
double change_over(std::span<const tabular::SolvedState* const> turns,
                   const tabular::SolvedState& earliest, const auto& distance) {
  double sum = 0;
  for (const tabular::SolvedState* later : turns)
    sum += later != nullptr ? distance(earliest, *later) : 0;
  return sum;
}

double value_distance(const tabular::SolvedState& one, const tabular::SolvedState& other) {
  return std::abs(one.value - other.value);
}

double mix_distance(const tabular::SolvedState& one, const tabular::SolvedState& other) {
  double sum = 0;
  for (std::size_t action = 0; action < one.strategy.size(); ++action) {
    sum += std::abs(one.strategy[action] - other.strategy[action]);
  }
  return sum;
}

std::vector<StateHistory> near_histories(const tabular::SolutionMap& map, int first, int end) {
  std::vector<StateHistory> histories(map.slice().size());
  for (int turn = first; turn < end; ++turn) {
    for (std::size_t cell = 0; cell < histories.size(); ++cell) {
      const auto& solved = map.frame_on(turn).cells[cell];
      histories[cell].push_back(solved ? &*solved : nullptr);
    }
  }
  std::erase_if(histories, [](const StateHistory& history) {
    return std::ranges::none_of(history, std::identity());
  });
  std::ranges::sort(histories, {},
                    [](const StateHistory& history) { return earliest_in(history).state; });
  histories.resize(std::min(histories.size(), kNearStates));
  return histories;
}

LinePlot::Line line_of(std::string name, const StateHistory& history, const auto& number_of) {
  LinePlot::Line line{std::move(name), {}};
  for (const tabular::SolvedState* solved : history) {
    line.readings.push_back({solved != nullptr ? std::optional(number_of(*solved)) : std::nullopt});
  }
  return line;
}

}  // namespace

std::optional<Section> last_turns(const tabular::Solution& solution,
                                  const tabular::SolutionMap& map) {
  const tabular::TabularGame& game = *solution.game;
  const Player seat = solution.request.seat;
  const std::optional<int> turns = game.model().terms().turns;
  if (!turns || map.frames().empty()) return std::nullopt;
  const int first = std::max(map.frames().front().turn, *turns - kMostLastTurns);
  const std::vector<StateHistory> histories = near_histories(map, first, *turns);
  const NameAxis axis = NameAxis::counting("turn", first, static_cast<std::size_t>(*turns - first));
  const auto name_of = [&](const StateHistory& history) {
    return in_words({std::nullopt, game.coordinates(earliest_in(history).state, seat)},
                    game.legend(seat));
  };

  std::vector<double> value_changes;
  std::vector<double> mix_changes;
  double reach = 0;
  for (const StateHistory& history : histories) {
    for (const tabular::SolvedState* solved : history) {
      if (solved != nullptr) reach = std::max(reach, std::abs(solved->value));
    }
  }
  for (const StateHistory& history : histories) {
    const tabular::SolvedState& earliest = earliest_in(history);
    const double change = change_over(history, earliest, value_distance);
    // In a symmetric game the mirror image would say the same again.
    const bool is_mirrored = game.model().is_symmetric() && earliest.value < 0;
    value_changes.push_back(!is_mirrored && change > map.resolution_near(reach) ? change : 0);
    // On the very last turn many mixes are as good.
    const double mix_change =
        change_over(std::span(history).first(history.size() - 1), earliest, mix_distance);
    mix_changes.push_back(mix_change > tabular::SolutionMap::kResolution ? mix_change : 0);
  }
  LinePlot values{axis, {"value, in " + payoff_unit(game), format_up_to(reach), {0}}};
  for (const std::size_t place : places_of_largest(value_changes, kValueLines)) {
    values.lines.push_back(
        line_of(name_of(histories[place]), histories[place],
                [](const tabular::SolvedState& solved) { return solved.value; }));
  }
  if (values.lines.empty()) return std::nullopt;
  Section section{"How the last turns change it",
                  {Chart{"Value as the turns run out", values,
                         "Of the states near the start, those whose value changes most. Rounded "
                         "from the proven solution."}}};

  for (const std::size_t place : places_of_largest(mix_changes, 1)) {
    const StateHistory& history = histories[place];
    std::vector<double> use(earliest_in(history).strategy.size());
    for (const tabular::SolvedState* solved : history) {
      if (solved != nullptr)
        std::ranges::transform(solved->strategy, use, use.begin(), std::plus());
    }
    LinePlot mix{axis, {"probability", NumberFormat::percent(1), {0}}};
    for (const std::size_t action : places_of_largest(use, MixMap::kMostActions)) {
      mix.lines.push_back(
          line_of(game.action(earliest_in(history).state, seat, action).name, history,
                  [&](const tabular::SolvedState& solved) { return solved.strategy[action]; }));
    }
    section.blocks.emplace_back(Chart{
        "Best mix at " + name_of(history), mix,
        "Near the start, this state's mix changes most. At the very end several mixes may be as "
        "good, and this is one."});
  }
  return section;
}

}  // namespace standoff::reports
