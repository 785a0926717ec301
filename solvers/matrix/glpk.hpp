// A matrix game as a GLPK linear programme.
#pragma once

#include <span>

#include "solvers/matrix/matrix.hpp"

namespace standoff::matrix {

enum class GlpkArithmetic : bool { Floating, Rational };

/// Writes both players' weights, which may be a little negative or off a sum of 1. Returns false
/// if GLPK fails or reaches its iteration limit. Payoffs must be finite. Safe on any thread.
bool solve_with_glpk(const Matrix& game, GlpkArithmetic arithmetic, std::span<double> row,
                     std::span<double> column, const Monitor& monitor = {});

}  // namespace standoff::matrix
