// What --help prints, wrapped to a width.
#pragma once

#include <span>
#include <string>

#include "cli/command.hpp"

namespace standoff::cli {

std::string program_help(std::span<const Command> commands, std::size_t width);
std::string command_help(const Command& command, std::size_t width);

/// Such as `standoff play GAME [AGENT...] [FLAG...]`.
std::string usage_of(const Command& command);

/// Such as `-o, --output FILE`.
std::string heading_of(const Parameter& parameter);

}  // namespace standoff::cli
