// A game that arrives through a pipe, such as /dev/stdin or the shell's <(command).
#pragma once

#include <string_view>

namespace standoff::cli {

/// Such a name has no extension, so the text must tell the kind of game before it is read as one.
/// If `spec` names one of this process's descriptors, this reads it to its end and puts a file in
/// memory in its place. The same name can then be read any number of times.
void make_piped_game_rereadable(std::string_view spec);

}  // namespace standoff::cli
