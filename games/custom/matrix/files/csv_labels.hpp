// Telling labels from payoffs, which is hard only where labels are numbers.
#pragma once

#include <span>
#include <string>

#include "games/common/csv.hpp"

namespace standoff::matrix_game {

/// Such as "row \ column" or "Ann vs Bob".
bool names_both_players(const std::string& corner);

bool is_total(const std::string& label);

/// Whether most of its cells are no payoffs.
bool is_label_column(std::span<const CsvRow> rows, std::size_t column);

/// Whether a first row with numbers in it holds labels all the same.
bool is_header(const CsvRow& row, std::span<const CsvRow> below);

}  // namespace standoff::matrix_game
