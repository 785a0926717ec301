// Finds the payoffs in a spreadsheet, among its titles and labels.
#pragma once

#include <cstdint>
#include <optional>

#include "games/common/csv.hpp"
#include "games/custom/matrix/matrix_game.hpp"

namespace standoff::matrix_game {

/// Which actions have labels: the rows', in a first column, or the columns', in a first row.
enum class Labels : std::uint8_t { None, Rows, Columns, Both };

struct Sheet {
  /// Payoffs only; all rows are equally long, and there is at least one cell.
  std::vector<CsvRow> rows;
  /// How many columns stood to the left of the payoffs.
  std::size_t label_columns = 0;
  Both<Names> labels{};
  std::string title{};
  std::vector<std::string> notes{};
};

/// Guesses the labels unless they are given. Throws an InputError if the payoffs form no rectangle.
Sheet lay_out(std::vector<CsvRow> rows, std::optional<Labels> labels, const std::string& file);

}  // namespace standoff::matrix_game
