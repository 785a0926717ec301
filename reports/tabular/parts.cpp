#include "reports/tabular/parts.hpp"

#include <algorithm>

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include <cmath>
#include "games/common/text.hpp"
#include "solvers/ranking.hpp"

namespace standoff::reports {

std::string title_of(const tables::Legend& legend, Player seat) {
  return legend.title + (seat == Player::First ? "" : ", from the second seat");
}

std::string in_words(const tabular::Position& position, const tables::Legend& legend) {
  std::vector<std::string> parts;
  if (position.turn) parts.push_back(fmt::format("turn {}", *position.turn));
  for (std::size_t field = 0; field < legend.fields.size(); ++field) {
    parts.push_back(replace_all(legend.fields[field], "_", " ") + ' ' +
                    tables::spell(legend.value_of(field, position.coordinates[field])));
  }
  return joined(parts, ", ");
}

std::string mix_in_words(std::span<const double> strategy,
                         std::span<const tables::ActionName> actions, int decimals) {
  constexpr double kRounding = 1e-12;
  constexpr std::size_t kMostNamed = 6;
  std::vector<std::string> parts;
  for (const std::size_t action : ranking_of(strategy)) {
    if (strategy[action] > 1 - kRounding) return actions[action].name;
    if (strategy[action] < kRounding) break;
    if (parts.size() == kMostNamed) return fmt::format("{}, …", joined(parts, ", "));
    // A number beside a percentage needs a mark between them.
    const std::string& name = actions[action].name;
    const bool ends_in_digit = name.find_last_not_of("0123456789") + 1 < name.size();
    parts.push_back(name + (ends_in_digit ? ": " : " ") +
                    format_number(strategy[action], NumberFormat::probability(decimals)));
  }
  return joined(parts, ", ");
}

NumberFormat loss_format(double largest, double magnitude) {
  if (largest > 0)
    magnitude = std::min(magnitude, std::pow(10.0, std::floor(std::log10(largest)) + 2));
  return NumberFormat().for_magnitude(magnitude);
}

std::pair<std::string, std::string> contrast_in_words(std::span<const double> one,
                                                      std::span<const double> other,
                                                      std::span<const tables::ActionName> actions) {
  constexpr int kMostDecimals = 4;
  for (int decimals = 0;; ++decimals) {
    std::pair words{mix_in_words(one, actions, decimals), mix_in_words(other, actions, decimals)};
    if (words.first != words.second || decimals == kMostDecimals) return words;
  }
}

std::vector<std::string> action_names_in(const tabular::TabularGame& game, tabular::StateId state,
                                         Player seat) {
  std::vector<std::string> names;
  for (std::size_t action = 0; action < game.model().stage(state).actions(seat); ++action) {
    names.push_back(game.action(state, seat, action).name);
  }
  return names;
}

Data strategy_data(const tabular::TabularGame& game, tabular::StateId state, Player seat,
                   std::span<const double> strategy) {
  Data::Object members;
  for (std::size_t action = 0; action < strategy.size(); ++action) {
    // JSON needs none of the brackets that a name may have for CSV's sake.
    const auto& [name, symbol] = game.action(state, seat, action);
    members.emplace_back(game.legend().is_grid() ? name : tables::text_of(symbol),
                         strategy[action]);
  }
  return members;
}

Data scalar_data(const tables::Scalar& value) {
  return std::visit([](const auto& content) { return Data(content); }, value);
}

Data position_data(const tabular::Position& position, const tables::Legend& legend) {
  Data::Object members;
  if (position.turn) members.emplace_back(legend.own_column("turn"), *position.turn);
  for (std::size_t field = 0; field < legend.fields.size(); ++field) {
    members.emplace_back(legend.fields[field],
                         scalar_data(legend.value_of(field, position.coordinates[field])));
  }
  return members;
}

void add_field_columns(std::vector<Column>& columns, const tables::Legend& legend) {
  for (const std::string& field : legend.fields) columns.push_back({field});
}

void add_field_cells(Table::Row& row, std::span<const int> coordinates,
                     const tables::Legend& legend) {
  for (std::size_t field = 0; field < coordinates.size(); ++field) {
    const tables::Scalar value = legend.value_of(field, coordinates[field]);
    const auto* const number = std::get_if<std::int64_t>(&value);
    row.push_back(number != nullptr ? Cell(*number) : Cell(tables::spell(value)));
  }
}

void add_action_columns(std::vector<Column>& columns, const tables::Legend& legend,
                        NumberFormat format) {
  for (std::size_t action = 0; action < legend.actions.size(); ++action) {
    columns.push_back({legend.action_column(action), format});
  }
}

}  // namespace standoff::reports
