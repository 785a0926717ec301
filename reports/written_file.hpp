// What `export` says about each file of a table.
#pragma once

#include <span>
#include <string>

#include "reports/document.hpp"

namespace standoff::reports {

struct WrittenFile {
  std::string path;
  std::size_t bytes = 0;
};

/// Adds a figure for each, and returns the value of the JSON key `files`.
Data add_written_files(Figures& figures, std::span<const WrittenFile> files);

}  // namespace standoff::reports
