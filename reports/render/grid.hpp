// A table as text, for the formats that people read.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "reports/document.hpp"

namespace standoff::reports {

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
