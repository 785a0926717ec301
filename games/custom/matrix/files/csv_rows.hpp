// Splits a spreadsheet of payoffs into cells, whichever separator it was saved with.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "games/common/csv.hpp"
#include "solvers/vocabulary.hpp"

namespace standoff::matrix_game {

/// The one that leaves the most digits inside payoffs, and these all of one form if possible.
char find_separator(std::string_view text, bool decimal_comma);

/// Without comments and the empty columns on the left. A pair in brackets is one cell, even without
/// quotes. Throws an InputError as soon as there are too many cells.
std::vector<CsvRow> split_rows(std::string_view text, char separator, const std::string& file,
                               const Monitor& monitor);

}  // namespace standoff::matrix_game
