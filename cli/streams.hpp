// Standard output and standard error.
#pragma once

#include <string_view>

#include "reports/render/render.hpp"

namespace standoff::cli {

/// Writes all of `text`, or throws std::system_error that names `what`.
void write_all(int descriptor, std::string_view text, std::string_view what);

void print(std::string_view text);

/// Never throws: there is nowhere left to complain.
void print_to_stderr(std::string_view text) noexcept;

/// Colour only on a terminal, and never under NO_COLOR.
reports::TerminalStyle terminal_style();

}  // namespace standoff::cli
