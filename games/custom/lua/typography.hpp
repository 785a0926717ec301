// Scripts that were pasted from a web page or a document.
#pragma once

#include <string>
#include <string_view>

namespace standoff::lua {

/// Makes typographic minus signs and no-break spaces plain where Lua would take them for a syntax
/// error. Strings and comments stay as they are.
std::string with_plain_signs_in_code(std::string_view source);

}  // namespace standoff::lua
