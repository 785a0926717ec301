// Large zero-sum games: the simplex method with exact steepest edges, on a dense tableau.
#pragma once

#include <vector>

#include "solvers/matrix/dense/tableau.hpp"
#include "solvers/matrix/matrix.hpp"
#include "solvers/matrix/stage.hpp"
#include "solvers/simd.hpp"

namespace standoff::matrix {

/// Each player's probabilities.
struct Proposal {
  std::vector<double> row;
  std::vector<double> column;
};

/// The best pair that it finds for payoffs in [0, 1]; the caller judges it.
Proposal solve_dense(const Matrix& game, InstructionSet set, const Monitor& monitor);

/// The same, but Method::Glpk lets GLPK try first.
Proposal solve_large_game(const Matrix& game, Method method, InstructionSet set,
                          const Monitor& monitor);

/// Sets what is negative or mere rounding error to zero, and scales the rest to sum to 1. Weights
/// that are of no use become uniform.
void make_probabilities(std::vector<double>& weights);

// Removes the errors that a dense tableau gathers over many pivots.

/// Computes the values and costs of the current basis anew from `game`, without any perturbation:
/// iterative refinement in extended precision, with the tableau as the inverse of the basis.
void refine(DenseTableau& tableau, const Matrix& game);

/// A fresh tableau with the same basis, as far as that is not singular.
DenseTableau rebuilt(const DenseTableau& old, const Matrix& game, InstructionSet set,
                     const Monitor& monitor);

}  // namespace standoff::matrix
