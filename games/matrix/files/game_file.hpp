// Reads a game from a .nfg file or a sheet.
#pragma once

#include <span>
#include <variant>

#include "games/common/files.hpp"
#include "games/common/options.hpp"
#include "games/matrix/matrix_game.hpp"

namespace standoff::matrix_game {

/// The last two are for Gambit's files too, and are read by `repeated::read_terms`.
std::span<const OptionHelp> option_help();

/// Whether the text starts like a file of Gambit's.
bool is_gambit_text(std::string_view text);

using AnyGame = std::variant<MatrixGame, StrategicGame>;

/// `spec` is the path and the options. Throws an InputError for every fault.
AnyGame read_game(const Named& spec, const FileReader& reader, bool decimal_comma,
                  const Monitor& monitor);

// Gambit's format for games in strategic form.

/// `text` comes from a FileReader. Throws an InputError that names `file` and the line.
AnyGame read_nfg(std::string_view text, const std::string& file, const Monitor& monitor);

}  // namespace standoff::matrix_game
