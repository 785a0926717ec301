// What `export` says about the table that it wrote.
#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "games/tabular/shrink.hpp"
#include "reports/document.hpp"
#include "reports/written_file.hpp"

namespace standoff::reports {

Document report_export(const tabular::ExportedTable& exported, std::span<const WrittenFile> files);

/// The facts that the report and the table's own JSON share.
Data::Object export_data(const tabular::ExportedTable& exported);

/// For a complete bot, which also holds this table.
void add_other_seat(Document& document, const tabular::ExportedTable& exported);

}  // namespace standoff::reports
