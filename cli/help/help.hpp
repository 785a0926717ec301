// The commands that describe the others: help, the man page and completion.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "cli/parser.hpp"

namespace standoff::cli {

// The commands that describe the others.

Command help_command();
std::string help_text(std::span<const Command> all, const Arguments& arguments);

Command completion_command();
std::string completion_script(const Arguments& arguments);

// What --help prints, wrapped to a width.

std::string program_help(std::span<const Command> commands, std::size_t width);
std::string command_help(const Command& command, std::size_t width);

/// Such as `standoff play GAME [AGENT...] [FLAG...]`.
std::string usage_of(const Command& command);

/// Such as `-o, --output FILE`.
std::string heading_of(const Parameter& parameter);

// standoff(1), from the definitions of the commands and the games.

/// As roff with the `man` macros, in UTF-8.
std::string man_page(std::span<const Command> commands);

// What may follow on a command line. The shells' scripts only pass on the question and the answer.

/// The first argument with which the scripts call the program.
inline constexpr std::string_view kCompletionRequest = "__complete";

/// `words` follow the program's name, and the last is the one being typed. The answer's first line
/// is `files` if a file's name would do too, else `words`. Each further line is a replacement for
/// the last word, a tab, and its meaning; one that ends in `:` or `=` needs more after it.
std::string complete(std::span<const Command> commands, std::span<const std::string> words);

}  // namespace standoff::cli
