// Gambit's format for games in strategic form.
#pragma once

#include "games/custom/matrix/matrix_game.hpp"

namespace standoff::matrix_game {

/// `text` comes from `read_text`. Throws an InputError that names `file` and the line.
MatrixGame read_nfg(std::string_view text, const std::string& file, const Monitor& monitor);

}  // namespace standoff::matrix_game
