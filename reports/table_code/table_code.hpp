// An exported table as source code without dependencies, or as data.
#pragma once

#include <string>

#include "games/tabular/shrink.hpp"
#include "reports/render/render.hpp"

namespace standoff::reports {

// Each language offers probabilities(turn, fields...) and choose(turn, fields..., u), defined for
// every input: numbers are clamped to the table, and u to [0, 1).
std::string table_as_cpp(const tabular::ExportedTable& exported);
std::string table_as_python(const tabular::ExportedTable& exported);
std::string table_as_javascript(const tabular::ExportedTable& exported);
std::string table_as_typescript(const tabular::ExportedTable& exported);
/// What `table_as_cpp` holds after its header and its include of <array>.
std::string table_functions_in_cpp(const tabular::ExportedTable& exported);

std::string table_as_json(const tabular::ExportedTable& exported);
std::string table_as_csv(const tabular::ExportedTable& exported, DecimalMark mark);

}  // namespace standoff::reports
