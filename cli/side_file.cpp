#include "cli/side_file.hpp"

#include <algorithm>

#include "games/common/input_error.hpp"

namespace standoff::cli {

void open_side_file(const Arguments& arguments, std::string_view flag,
                    const std::vector<std::filesystem::path>& inputs, Output& output,
                    std::optional<AtomicFile>& file, const std::vector<std::string>& extensions) {
  const std::optional<std::string> path = arguments.text(flag);
  if (!path) return;
  const AtomicFile& opened = file.emplace(*path);
  if (!extensions.empty() && std::ranges::count(extensions, opened.extension()) == 0) {
    throw InputError("{} '{}': the extension sets the format; use {}", flag, *path,
                     list_words(extensions, "or"));
  }
  opened.require_apart_from(inputs);
  if (std::ranges::count(output.files(), opened.target(), &AtomicFile::target) > 0) {
    throw InputError("{} and -o both name '{}'; give each its own file", flag, *path);
  }
}

}  // namespace standoff::cli
