// Reading users' files.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>

#include "games/common/encoding.hpp"

namespace standoff {

// Each throws an InputError if the file cannot be read or exceeds 1 GB.

/// Only from a plain file, so that it can be read again.
std::string read_bytes(const std::filesystem::path& path);

/// As UTF-8 with LF line ends, from a file or a pipe. Drops a Markdown fence around the whole.
/// Refuses what is blank or is not text in that encoding.
std::string read_text(const std::filesystem::path& path, const Encoding& encoding);

/// Turns the line ends of Windows and of old Macs into LF.
std::string with_plain_line_ends(std::string text);

/// The bytes of a file or a pipe. A signal ends the wait for a pipe.
std::string read_to_end(const std::filesystem::path& path);

/// Throws an InputError if the file's name is that of a spreadsheet program's own format.
void refuse_workbook(const std::filesystem::path& path);

/// Throws an InputError for a folder, a pipe or a device. A missing file passes.
void require_plain_file(const std::filesystem::path& path);

/// Its first bytes. Empty if it cannot be read.
std::string start_of_file(const std::filesystem::path& path, std::size_t most);

/// A short name for some contents, the same on every machine.
std::string digest(std::string_view contents);
/// For a file of any size. Up to 16 MB it is the `digest` of the contents.
std::string digest_of_file(const std::filesystem::path& path);

}  // namespace standoff
