// Random and degenerate games for property tests, and their values in exact arithmetic.
#pragma once

#include <optional>
#include <vector>

#include "solvers/matrix/exact.hpp"
#include "solvers/stochastic/game.hpp"

namespace standoff::test {

/// Smooth, full of ties, or full of near ties, with payoffs of size at most about 1.
matrix::Matrix random_matrix(std::size_t rows, std::size_t columns);

matrix::ExactMatrix to_exact(const matrix::Matrix& game);

enum class Rewards : bool { AtTheEnd, Anywhere };

/// Chances are multiples of 1/4, so doubles hold them exactly.
stochastic::Game random_game(const stochastic::Terms& terms, Rewards rewards);

/// The exact matrix game of a state, given the values of the next turn.
matrix::ExactMatrix exact_stage(const stochastic::Game& game, stochastic::StateId state,
                                const std::vector<mpq_class>& next);

/// The exact values of all states with one more turn to go.
std::vector<mpq_class> exact_turn(const stochastic::Game& game, const std::vector<mpq_class>& next);

}  // namespace standoff::test
