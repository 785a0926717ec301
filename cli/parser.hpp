// From the words of a command line to a command. Only parser.cpp sees CLI11, which is slow to
// compile.
#pragma once

#include <cstdint>

#include "library/commands/run.hpp"

namespace standoff::cli {

using commands::Arguments;
using commands::Command;
using commands::Parameter;

enum class ExitStatus : std::uint8_t { Done = 0, CheckFailed = 1, BadInput = 2, Failure = 3 };

/// Runs the command that the arguments name, or prints the help that they ask for.
ExitStatus dispatch(int argc, const char* const* argv);

}  // namespace standoff::cli
