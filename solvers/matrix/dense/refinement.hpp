// Removes the errors that a dense tableau gathers over many pivots.
#pragma once

#include "solvers/matrix/dense/tableau.hpp"

namespace standoff::matrix {

/// Computes the values and costs of the current basis anew from `game`, without any perturbation:
/// iterative refinement in extended precision, with the tableau as the inverse of the basis.
void refine(DenseTableau& tableau, const Matrix& game);

/// A fresh tableau with the same basis, as far as that is not singular.
DenseTableau rebuilt(const DenseTableau& old, const Matrix& game, InstructionSet set,
                     const Monitor& monitor);

}  // namespace standoff::matrix
