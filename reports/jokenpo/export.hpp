// What `export` writes: the guard as code for a bot of one's own, or the equilibrium as a table.
#pragma once

#include <span>
#include <string>

#include "games/jokenpo/solve.hpp"
#include "reports/render/render.hpp"
#include "reports/tabular/export_report.hpp"

namespace standoff::reports {

/// `extension` is .hpp, .py, .js or .ts.
std::string guard_code(std::string_view extension, double budget);

/// The equilibrium as a table for a bot; `extension` is .json or .csv.
std::string equilibrium_table(std::string_view extension, const jokenpo::Solution& solution,
                              DecimalMark mark);

/// `budget` is empty if only tables were written.
Document report_jokenpo_export(const jokenpo::Rules& rules, std::optional<double> budget,
                               std::span<const WrittenFile> files);

}  // namespace standoff::reports
