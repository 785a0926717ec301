// Matrix games in exact rational arithmetic.
#pragma once

#include <gmpxx.h>

#include <vector>

#include "solvers/matrix/matrix.hpp"

namespace standoff::matrix {

using ExactMatrix = BasicMatrix<mpq_class>;

struct ExactEquilibrium {
  mpq_class value;
  std::vector<mpq_class> row;
  std::vector<mpq_class> column;
};

/// One equilibrium of a game with at least one row and one column.
ExactEquilibrium solve_exact(const ExactMatrix& game);

}  // namespace standoff::matrix
