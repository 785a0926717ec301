#include "games/custom/matrix/files/csv_labels.hpp"

#include <algorithm>

#include "games/common/text.hpp"
#include "games/custom/matrix/files/numbers.hpp"

namespace standoff::matrix_game {
namespace {

/// At least two numbers, each above the last.
bool count_upwards(std::span<const std::string> cells) {
  mpq_class last;
  mpq_class number;
  for (const std::string& cell : cells) {
    if (!read_shown_number(cell, Commas::Absent, number)) return false;
    if (&cell != cells.data() && number <= last) return false;
    last = number;
  }
  return cells.size() > 1;
}

bool is_surely_a_pair(const std::string& cell) {
  mpq_class first;
  mpq_class second;
  return read_pair(cell, Commas::Absent, first, second) &&
         !read_shown_number(cell, Commas::Decimal, first) &&
         !read_shown_number(cell, Commas::Thousands, first);
}

}  // namespace

bool names_both_players(const std::string& corner) {
  return !is_meant_as_payoff(corner) &&
         (corner.find_first_of("\\/") != corner.npos || corner.find(" vs") != corner.npos);
}

bool is_total(const std::string& label) {
  const std::string word = lower_case(label);
  return word == "total" || word == "totals" || word == "grand total" || word == "sum";
}

bool is_label_column(std::span<const CsvRow> rows, std::size_t column) {
  const auto labels = std::ranges::count_if(rows, [&](const CsvRow& row) {
    return column < row.cells.size() && !is_meant_as_payoff(row.cells[column]);
  });
  return 2 * static_cast<std::size_t>(labels) > rows.size();
}

bool is_header(const CsvRow& row, std::span<const CsvRow> below) {
  const std::string& corner = row.cells.front();
  if (below.empty() || is_meant_as_payoff(corner)) return false;
  const bool rows_are_named = is_label_column(below, 0);
  if (corner.empty()) return rows_are_named || below.size() > 1 || row.cells.size() > 2;

  std::vector<std::string> firsts;
  for (const CsvRow& other : below) firsts.push_back(other.cells.front());
  if (names_both_players(corner) && std::ranges::none_of(firsts, names_both_players)) return true;
  return count_upwards(std::span(row.cells).subspan(1)) &&
         (rows_are_named ? is_surely_a_pair(below.front().cells.back()) : count_upwards(firsts));
}

}  // namespace standoff::matrix_game
