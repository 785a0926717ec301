// A spreadsheet of payoffs: the game that was meant, or a question.
#pragma once

#include "games/custom/matrix/files/grid.hpp"

namespace standoff::matrix_game {

/// `text` comes from `read_text`. `told` holds the game's options, and `decimal` as `comma` for the
/// flag. Throws an InputError that names `file` and the line, or that shows two readings.
MatrixGame read_sheet(std::string_view text, const std::string& file, const Choices& told,
                      const Monitor& monitor);

}  // namespace standoff::matrix_game
