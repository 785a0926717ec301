// Pieces that the reports on tabular games share.
#pragma once

#include <span>
#include <vector>

#include "games/tabular/tabular_game.hpp"
#include "reports/document.hpp"

namespace standoff::reports {

/// The game's title, and the seat unless it is the first.
std::string title_of(const tables::Legend& legend, Player seat);

/// Such as "turn 4, ammo 1, opponent ammo 0".
std::string in_words(const tabular::Position& position, const tables::Legend& legend);

/// Such as "load 58%, metal 42%", the likeliest first.
std::string mix_in_words(std::span<const double> strategy,
                         std::span<const tables::ActionName> actions, int decimals = 0);
/// For a table of leaks. It keeps three digits of the largest loss, however small that is.
NumberFormat loss_format(double largest, double magnitude);
/// Two mixes in words, with the fewest decimals that tell them apart.
std::pair<std::string, std::string> contrast_in_words(std::span<const double> one,
                                                      std::span<const double> other,
                                                      std::span<const tables::ActionName> actions);

std::vector<std::string> action_names_in(const tabular::TabularGame& game, tabular::StateId state,
                                         Player seat);

/// The name of each of the state's actions to its probability.
Data strategy_data(const tabular::TabularGame& game, tabular::StateId state, Player seat,
                   std::span<const double> strategy);
Data scalar_data(const tables::Scalar& value);
Data position_data(const tabular::Position& position, const tables::Legend& legend);

void add_field_columns(std::vector<Column>& columns, const tables::Legend& legend);
void add_field_cells(Table::Row& row, std::span<const int> coordinates,
                     const tables::Legend& legend);
void add_action_columns(std::vector<Column>& columns, const tables::Legend& legend,
                        NumberFormat format);

template <class Numbers>
void add_cells(Table::Row& row, const Numbers& numbers) {
  for (const auto number : numbers) row.emplace_back(number);
}

}  // namespace standoff::reports
