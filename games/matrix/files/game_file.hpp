// Reads a game from a .nfg file or a sheet.
#pragma once

#include <span>

#include "games/common/files.hpp"
#include "games/common/options.hpp"
#include "games/matrix/matrix_game.hpp"

namespace standoff::matrix_game {

std::span<const OptionHelp> option_help();

/// Whether the text starts like a file of Gambit's.
bool is_gambit_text(std::string_view text);

/// `spec` is the path and the options. Throws an InputError for every fault.
MatrixGame read_game(const Named& spec, const FileReader& reader, bool decimal_comma,
                     const Monitor& monitor);

// Gambit's format for games in strategic form.

/// `text` comes from a FileReader. Throws an InputError that names `file` and the line.
MatrixGame read_nfg(std::string_view text, const std::string& file, const Monitor& monitor);

}  // namespace standoff::matrix_game
