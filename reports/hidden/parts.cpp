#include "reports/hidden/parts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "reports/tabular/maps.hpp"
#include "reports/tabular/parts.hpp"

namespace standoff::reports::tree_parts {
namespace {

/// A key's first word, unless that is a choice, and the rest of it.
std::pair<std::string, std::string> split_hand(const hidden::Game& game, const std::string& key) {
  if (game.exact || key.starts_with('>')) return {"", key};
  const std::size_t space = std::min(key.find(' '), key.size());
  return {key.substr(0, space), key.substr(std::min(space + 1, key.size()))};
}

/// Names in the order in which they first came, each with a weight.
class WeightedNames {
 public:
  void add(const std::string& name, double weight) {
    const auto [known, is_new] = places_.try_emplace(name, names_.size());
    if (is_new) names_.push_back(name);
    weights_.resize(names_.size());
    weights_[known->second] += weight;
  }

  [[nodiscard]] std::vector<std::string> heaviest(std::size_t most) const {
    std::vector<std::string> names;
    for (const std::size_t place : places_of_largest(weights_, most))
      names.push_back(names_[place]);
    return names;
  }

 private:
  std::map<std::string, std::size_t> places_;
  std::vector<std::string> names_;
  std::vector<double> weights_;
};

/// For a game with too many actions for bars: one row of the map, as hands against actions.
Chart situation_chart(const MixMap& map, std::size_t row, const tables::Legend& legend,
                      Player seat) {
  constexpr std::size_t kMostActions = 24;
  const auto cells =
      std::span(map.cells).subspan(row * map.columns.names.size(), map.columns.names.size());
  std::vector<double> totals(legend.actions.size());
  for (const std::optional<MixCell>& cell : cells) {
    if (cell) std::ranges::transform(totals, cell->mix, totals.begin(), std::plus());
  }
  const std::vector<std::size_t> used = places_of_largest(totals, kMostActions);
  NameAxis actions{"action", {}};
  for (const std::size_t action : used) actions.names.push_back(legend.actions[action].name);
  HeatMap shades{{map.columns, actions}, {"probability", NumberFormat::percent(0)}, Bounds{0, 1}};
  for (std::size_t hand = 0; hand < cells.size(); ++hand) {
    const std::optional<MixCell>& cell = cells[hand];
    for (std::size_t place = 0; cell && place < used.size(); ++place)
      shades.at(hand, place) = Shade{cell->mix[used[place]]};
  }
  return {fmt::format("How seat {} plays: {}", seat_number(seat), map.rows.names[row]), shades,
          "The probabilities of the proven strategy, for the actions that it uses most.",
          Chart::Numbers::Nearby};
}

}  // namespace

std::string key_in_words(const hidden::Game& game, Player seat, std::size_t set) {
  const std::string key = game.describe(seat, set);
  return key.empty() ? "(start)" : key;
}

std::string row_in_words(const hidden::Game& game, Player seat, std::size_t set,
                         const hidden::Strategy& strategy) {
  return mix_in_words(game.tree.sets(seat)[set].in(strategy), game.menu(seat, set));
}

Data by_action(const hidden::Game& game, Player seat, std::size_t set,
               std::span<const double> numbers) {
  Data::Object members;
  for (const double number : numbers)
    members.emplace_back(tables::text_of(game.menu(seat, set)[members.size()].symbol), number);
  return members;
}

std::vector<Block> hand_charts(const hidden::Game& game, Player seat,
                               const hidden::Strategy& strategy,
                               std::span<const hidden::SetInPlay> played) {
  constexpr std::size_t kMostHands = 13;
  constexpr std::size_t kMostSituations = 20;
  constexpr std::size_t kMostCharts = 4;
  WeightedNames hands;
  WeightedNames situations;
  for (std::size_t set = 0; set < played.size(); ++set) {
    const auto [hand, rest] = split_hand(game, game.key(seat, set));
    hands.add(hand, played[set].reach);
    situations.add(rest, played[set].reach);
  }
  MixMap map{
      {{game.exact ? "information set" : "what followed", situations.heaviest(kMostSituations)},
       {"hand", hands.heaviest(kMostHands)}}};
  if (map.cells.empty()) return {};

  const tables::Legend legend = game.legend(seat);
  const auto columns = game.columns_in(legend);
  for (std::size_t index = 0; index < played.size(); ++index) {
    const auto [hand, rest] = split_hand(game, game.key(seat, index));
    const auto row =
        static_cast<std::size_t>(std::ranges::find(map.rows.names, rest) - map.rows.names.begin());
    const auto column = static_cast<std::size_t>(std::ranges::find(map.columns.names, hand) -
                                                 map.columns.names.begin());
    if (played[index].reach == 0 || row == map.rows.names.size() ||
        column == map.columns.names.size())
      continue;
    const extensive::InformationSet& set = game.tree.sets(seat)[index];
    std::vector<double>& mix =
        map.at(row, column).emplace(MixCell{std::vector<double>(legend.actions.size())}).mix;
    for (hidden::Index action = 0; action < set.actions; ++action)
      mix[columns[game.names[seat_of(seat)][set.name].menu][action]] = strategy[set.first + action];
  }
  std::ranges::replace(map.rows.names, std::string(), std::string("(start)"));
  std::ranges::replace(map.columns.names, std::string(), std::string("any"));

  if (const std::optional<MixMap> bars = with_used_actions(map, legend)) {
    return {Chart{fmt::format("How seat {} plays each hand", seat_number(seat)), *bars,
                  "The probabilities of the proven strategy, in the likeliest situations.",
                  Chart::Numbers::Nearby}
                .read_as("A hand is the first thing that the seat sees, and > marks its own "
                         "choices. Best play never comes to a blank cell.")};
  }
  std::vector<Block> charts;
  while (charts.size() < std::min(kMostCharts, map.rows.names.size()))
    charts.emplace_back(situation_chart(map, charts.size(), legend, seat));
  return charts;
}

}  // namespace standoff::reports::tree_parts
