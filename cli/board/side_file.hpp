// A file that a command writes beside those of -o.
#pragma once

#include <algorithm>
#include <optional>

#include "cli/output.hpp"
#include "games/common/input_error.hpp"

namespace standoff::cli {

/// Opens `file` if the flag was given. Throws an InputError if it would replace an input or an
/// output.
inline void open_side_file(const Arguments& arguments, std::string_view flag,
                           const std::vector<std::filesystem::path>& inputs, Output& output,
                           std::optional<AtomicFile>& file) {
  const std::optional<std::string> path = arguments.text(flag);
  if (!path) return;
  const AtomicFile& opened = file.emplace(*path);
  opened.require_apart_from(inputs);
  if (std::ranges::count(output.files(), opened.target(), &AtomicFile::target) > 0) {
    throw InputError("{} and -o both name '{}'; give each its own file", flag, *path);
  }
}

}  // namespace standoff::cli
