// The kinds of game that a matrix file can hold.
#pragma once

#include "games/matrix/matrix_game.hpp"
#include "games/repeated/game.hpp"
#include "library/commands/games/families.hpp"

namespace standoff::commands {

std::unique_ptr<Analyses> open_matrix(matrix_game::MatrixGame game, Job& job);
std::unique_ptr<Analyses> open_repeated(matrix_game::MatrixGame stage, const repeated::Terms& terms,
                                        Job& job);
std::unique_ptr<Analyses> open_strategic(matrix_game::StrategicGame game, Job& job);

/// For three or more players, and for --pure, --correlated and --coarse with two.
Result solve_strategic(const std::shared_ptr<const matrix_game::StrategicGame>& game,
                       const Job& job);

bimatrix::Settings matrix_settings(const Job& job, const Monitor& monitor);

}  // namespace standoff::commands
