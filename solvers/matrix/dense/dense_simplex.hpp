// Large zero-sum games: the simplex method with exact steepest edges, on a dense tableau.
#pragma once

#include <vector>

#include "solvers/matrix/matrix.hpp"
#include "solvers/simd.hpp"

namespace standoff::matrix {

/// Each player's probabilities.
struct Proposal {
  std::vector<double> row;
  std::vector<double> column;
};

/// The best pair that it finds for payoffs in [0, 1]; the caller judges it.
Proposal solve_dense(const Matrix& game, InstructionSet set, const Monitor& monitor);

/// Sets what is negative or mere rounding error to zero, and scales the rest to sum to 1. Weights
/// that are of no use become uniform.
void make_probabilities(std::vector<double>& weights);

}  // namespace standoff::matrix
