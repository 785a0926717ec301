// What may follow on a command line. The shells' scripts only pass on the question and the answer.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "cli/command.hpp"

namespace standoff::cli {

/// The first argument with which the scripts call the program.
inline constexpr std::string_view kCompletionRequest = "__complete";

/// `words` follow the program's name, and the last is the one being typed. The answer's first line
/// is `files` if a file's name would do too, else `words`. Each further line is a replacement for
/// the last word, a tab, and its meaning; one that ends in `:` or `=` needs more after it.
std::string complete(std::span<const Command> commands, std::span<const std::string> words);

}  // namespace standoff::cli
