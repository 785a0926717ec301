#include "reports/tabular/parts.hpp"

#include <algorithm>

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace standoff::reports {

std::string title_of(const tabular::Legend& legend, Player seat) {
  return legend.title + (seat == Player::First ? "" : ", from the second seat");
}

std::string in_words(const tabular::Position& position, const tabular::Legend& legend) {
  std::string words;
  for (const char letter : describe(position, legend.fields)) {
    words += letter == '=' || letter == '_' ? ' ' : letter;
    if (letter == ',') words += ' ';
  }
  return words;
}

std::string mix_in_words(std::span<const double> strategy, const tabular::Legend& legend) {
  constexpr double kRounding = 1e-12;
  std::vector<std::size_t> order(strategy.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(),
                           [&](std::size_t action) { return strategy[action]; });
  std::vector<std::string> parts;
  for (const std::size_t action : order) {
    if (strategy[action] > 1 - kRounding) return legend.actions[action].name;
    if (strategy[action] < kRounding) break;
    parts.push_back(legend.actions[action].name + ' ' +
                    format_number(strategy[action], NumberFormat::probability(0)));
  }
  return fmt::format("{}", fmt::join(parts, ", "));
}

Data strategy_data(std::span<const double> strategy, const tabular::Legend& legend) {
  Data::Object members;
  for (std::size_t action = 0; action < strategy.size(); ++action) {
    members.emplace_back(legend.actions[action].name, strategy[action]);
  }
  return members;
}

Data position_data(const tabular::Position& position, const tabular::Legend& legend) {
  Data::Object members;
  if (position.turn) members.emplace_back("turn", *position.turn);
  for (std::size_t field = 0; field < legend.fields.size(); ++field) {
    members.emplace_back(legend.fields[field], position.coordinates[field]);
  }
  return members;
}

void add_field_columns(std::vector<Column>& columns, const tabular::Legend& legend) {
  for (const std::string& field : legend.fields) columns.push_back({field});
}

void add_field_cells(Table::Row& row, std::span<const int> coordinates,
                     const tabular::Legend& /*legend*/) {
  add_cells(row, coordinates);
}

void add_action_columns(std::vector<Column>& columns, const tabular::Legend& legend,
                        NumberFormat format) {
  for (const tabular::ActionName& action : legend.actions) columns.push_back({action.name, format});
}

}  // namespace standoff::reports
