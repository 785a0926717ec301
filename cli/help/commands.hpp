// The commands that describe the others.
#pragma once

#include "cli/command.hpp"

namespace standoff::cli {

/// `commands` must outlive it, and is read only when it runs.
Command help_command(const std::vector<Command>& commands);

Command completion_command();

}  // namespace standoff::cli
