// The files that make up an outside bot, as far as its command and its sources tell.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace standoff::arena {

enum class FileRole : std::uint8_t {
  /// The program, or a source that it may load.
  Code,
  /// Any other file that the command names, or that lies in a folder that it names.
  Named,
  /// Any other file whose name stands in the code.
  Mentioned,
};

/// The files that the command names, also after a `=`, inside a shell's command or on the PATH.
/// Installed interpreters and the system's own programs are no part of a bot, and may differ
/// between the machines of one run.
std::vector<std::filesystem::path> files_named_by(std::span<const std::string> command);

/// Those, and the files in the folders that it names. It reads no file, so it is quick.
std::vector<std::filesystem::path> files_under(std::span<const std::string> command);

/// Those, and what the code leads to. No language is parsed: a file counts if its name, with or
/// without the extension, stands anywhere in code beside it.
std::map<std::filesystem::path, FileRole> files_of_bot(std::span<const std::string> command);

/// The name of the script that an interpreter is given, or else of the program, without its folder.
std::string program_name(std::span<const std::string> command);

}  // namespace standoff::arena
