// The standard streams.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "reports/render/render.hpp"

namespace standoff::cli {

/// Writes all of `text`, or throws std::system_error that names `what`.
void write_all(int descriptor, std::string_view text, std::string_view what);

void print(std::string_view text);

/// Never throws: there is nowhere left to complain.
void print_to_stderr(std::string_view text) noexcept;

/// From standard input, without its end; nothing at the end of the input. Ctrl-C ends the wait.
std::optional<std::string> read_line();

/// Colour only on a terminal, and never under NO_COLOR.
reports::TerminalStyle terminal_style();

}  // namespace standoff::cli
