// A file that a flag of its own names, such as --save-response, beside those of -o.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/output.hpp"

namespace standoff::cli {

/// Leaves `file` empty if the flag is not given. Throws an InputError if the file is one of the
/// inputs or outputs, or has none of the `extensions`; with no extensions, any will do.
void open_side_file(const Arguments& arguments, std::string_view flag,
                    const std::vector<std::filesystem::path>& inputs, Output& output,
                    std::optional<AtomicFile>& file,
                    const std::vector<std::string>& extensions = {});

}  // namespace standoff::cli
