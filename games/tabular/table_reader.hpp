#pragma once

#include <filesystem>

#include "games/common/encoding.hpp"
#include "games/tabular/policy_table.hpp"

namespace standoff::tabular {

/// Reads a probability table from JSON or CSV, as `export` and `solve` write them or as people
/// type them; see docs/formats.md. Throws an InputError that names the file and the line.
TableFile read_table(const std::filesystem::path& path, const Encoding& encoding,
                     const Legend& legend);

}  // namespace standoff::tabular
