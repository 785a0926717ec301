// The standard streams.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "reports/render/render.hpp"

namespace standoff::cli {

void print(std::string_view text);

/// Never throws: there is nowhere left to complain.
void print_to_stderr(std::string_view text) noexcept;

/// From standard input, without its end; nothing at the end of the input. Ctrl-C ends the wait.
std::optional<std::string> read_line();

/// Colour only on a terminal, and never under NO_COLOR.
reports::TerminalStyle terminal_style();

// A game that arrives through a pipe, such as /dev/stdin or the shell's <(command).

/// Such a name has no extension, so the text must tell the kind of game before it is read as one.
/// If `spec` names one of this process's descriptors, this reads it to its end and puts a file in
/// memory in its place. The same name can then be read any number of times.
void make_piped_game_rereadable(std::string_view spec);

}  // namespace standoff::cli
