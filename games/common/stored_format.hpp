// The version that stored files carry. See docs/formats.md.
#pragma once

#include <optional>
#include <string_view>

namespace standoff {

/// `format` is the version as `file` writes it. Throws an InputError unless this release reads it.
void require_known_format(std::string_view file, std::string_view format);

/// The comment that starts an exported CSV table, "# standoff table (format 1) for seat 2 of ...",
/// from its closing bracket on; empty if there is none. Refuses a later format.
std::optional<std::string_view> read_table_stamp(std::string_view text, std::string_view file);

}  // namespace standoff
