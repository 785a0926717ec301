// Reading users' files.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>

namespace standoff {

// Each throws an InputError if the file cannot be read or exceeds 1 GB.

/// Only from a plain file, so that it can be read again.
std::string read_bytes(const std::filesystem::path& path);

/// As UTF-8 with LF line ends, from a file or a pipe, with or without a byte order mark, in UTF-8
/// or UTF-16, with any line ends. Drops a Markdown fence around the whole, and changes no other
/// character. Refuses what is blank or is not text.
std::string read_text(const std::filesystem::path& path);

/// Throws an InputError for a folder, a pipe or a device. A missing file passes.
void require_plain_file(const std::filesystem::path& path);

/// A short name for some contents, the same on every machine.
std::string digest(std::string_view contents);
/// For a file of any size. Up to 16 MB it is the `digest` of the contents.
std::string digest_of_file(const std::filesystem::path& path);

}  // namespace standoff
