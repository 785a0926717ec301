// Reading users' files.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>

namespace standoff {

/// The bytes of a file. Throws an InputError if it cannot be read or exceeds 1 GB.
std::string read_bytes(const std::filesystem::path& path);

/// As UTF-8 with LF line ends, from a file with or without a byte order mark, in UTF-8 or UTF-16,
/// with any line ends. Typographic minus signs and no-break spaces become plain ones.
std::string read_text(const std::filesystem::path& path);

/// A short name for some contents, the same on every machine.
std::string digest(std::string_view contents);

}  // namespace standoff
