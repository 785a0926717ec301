// Any bytes as one harmless line of UTF-8.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace standoff::reports {

/// Writes control characters, marks that reorder or break text, and invalid UTF-8 as \xNN.
std::string printable(std::string_view text);

/// In columns of a terminal.
std::size_t display_width(std::string_view text);

}  // namespace standoff::reports
