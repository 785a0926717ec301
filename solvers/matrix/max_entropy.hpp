#pragma once

#include <vector>

#include "solvers/matrix/matrix.hpp"

namespace standoff::matrix {

/// The row player's optimal strategy with the most entropy, which is unique and treats copies of
/// an action alike. It defines the Nash average (Balduzzi et al., "Re-evaluating evaluation",
/// 2018).
std::vector<double> max_entropy_strategy(const Matrix& game, const Monitor& monitor = {});

}  // namespace standoff::matrix
