// A response as a table that `eval` and `play` accept.
#pragma once

#include <string>

#include "games/tabular/policy_table.hpp"
#include "reports/render/render.hpp"

namespace standoff::reports {

/// `file` must name its seat, and its rows must hold from their turn on.
std::string response_as_csv(const tabular::TableFile& file, const tabular::Legend& legend,
                            DecimalMark mark);
std::string response_as_json(const tabular::TableFile& file, const tabular::Legend& legend);

}  // namespace standoff::reports
