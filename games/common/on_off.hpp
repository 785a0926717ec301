// Options that are on or off.
#pragma once

#include <optional>
#include <string_view>

namespace standoff {

/// From on, true, yes or 1, or their opposites, in any case.
std::optional<bool> to_on_off(std::string_view text);

/// Throws an InputError that starts with `what`.
bool read_on_off(std::string_view what, std::string_view text);

}  // namespace standoff
