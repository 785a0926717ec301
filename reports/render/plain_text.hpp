// Any bytes as one harmless line of UTF-8.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "reports/document.hpp"

namespace standoff::reports {

/// Writes control characters, marks that reorder or break text, and invalid UTF-8 as \xNN.
std::string printable(std::string_view text);

/// In columns of a terminal.
std::size_t display_width(std::string_view text);

// A table as text, for the formats that people read.

struct Grid {
  /// The column names, then the rows.
  std::vector<std::vector<std::string>> lines;
  /// Columns of numbers align right.
  std::vector<bool> is_numeric;
};

/// `escape` is applied to text, not to numbers.
Grid text_of(const Table& table, std::string (*escape)(std::string_view));

/// The same, with the cells of a column equally wide.
Grid lay_out(const Table& table, std::string (*escape)(std::string_view));

/// Figures as a table of three columns without names.
Table table_of(const Figures& figures);

}  // namespace standoff::reports
