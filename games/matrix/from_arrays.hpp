// A game whose payoffs a program holds as arrays.
#pragma once

#include "games/matrix/files/game_file.hpp"

namespace standoff::matrix_game {

/// The numerator and the denominator of a simple fraction that rounds to this finite double, such
/// as 1/10 or 1/3.
std::optional<std::pair<double, double>> simple_fraction_of(double number);

/// Sets `payoff` to the value of a finite double, or to its simple fraction if that is wanted.
void read_double(double number, bool prefers_simple, mpq_class& payoff);

/// `shape` has the number of each player's actions. With one array of two dimensions the game is
/// zero-sum; otherwise there is one for each player. `read(array, cell, payoff)` is asked for every
/// cell, numbered with the last player's action changing fastest. Empty labels become numbers.
/// Throws an InputError if the game is beyond a limit.
AnyGame game_from_arrays(std::span<const std::size_t> shape, std::size_t arrays,
                         std::vector<Names> labels,
                         const std::function<void(std::size_t, std::size_t, mpq_class&)>& read);

}  // namespace standoff::matrix_game
