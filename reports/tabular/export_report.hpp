// What `export` says about the table that it wrote.
#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "games/tabular/shrink.hpp"
#include "reports/document.hpp"

namespace standoff::reports {

struct WrittenFile {
  std::string path;
  std::size_t bytes = 0;
};

Document report_export(const tabular::ExportedTable& exported, std::span<const WrittenFile> files);

/// The facts that the report and the table's own JSON share.
Data::Object export_data(const tabular::ExportedTable& exported);

}  // namespace standoff::reports
