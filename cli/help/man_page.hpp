// standoff(1), from the definitions of the commands and the games.
#pragma once

#include <span>
#include <string>

#include "cli/command.hpp"

namespace standoff::cli {

/// As roff with the `man` macros, in UTF-8.
std::string man_page(std::span<const Command> commands);

}  // namespace standoff::cli
