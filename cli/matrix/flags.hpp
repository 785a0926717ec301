// What the commands for matrix files read alike.
#pragma once

#include "cli/command.hpp"
#include "cli/output.hpp"
#include "cli/progress_bar.hpp"
#include "games/custom/matrix/arena_game.hpp"

namespace standoff::cli {

/// Reads GAME, which no file of `output` may replace.
matrix_game::MatrixGame read_matrix_game(const Arguments& arguments, const Output& output,
                                         ProgressBar& bar);

bimatrix::Settings read_matrix_settings(const Arguments& arguments, ProgressBar& bar);

/// `bar` must outlive it.
matrix_game::ArenaGame open_matrix_arena(const Arguments& arguments, const Output& output,
                                         ProgressBar& bar);

}  // namespace standoff::cli
