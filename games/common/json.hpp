// JSON as programs write it and as people type it: with comments, and commas before closing
// brackets.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

namespace standoff {

/// Throws an InputError that names `source` if the text is not JSON, repeats a key in one object,
/// or is beyond the limits of docs/limits.md. What it returns is safe to recurse into.
nlohmann::json parse_json(std::string_view text, std::string_view source);

/// Whether `parse_json` accepts it.
bool is_json(std::string_view text);

/// Compact, and with any bytes that are not UTF-8 replaced.
std::string one_line(const nlohmann::json& value);

/// A string as it is, null as nothing, and any other scalar as it would be typed.
std::string json_text(const nlohmann::json& value);

/// Throws an InputError if `root` has a `format` that this release does not read.
void require_known_json_format(const nlohmann::json& root, std::string_view source);

/// For a file that lacks what `wanted`, such as "a board", must have. Throws an InputError that
/// says what it is instead, if it names its `kind`.
void refuse_other_kind(const nlohmann::json& root, std::string_view source,
                       std::string_view wanted);

}  // namespace standoff
