// Sparse linear programmes, in doubles or exactly.
#pragma once

#include <gmpxx.h>

#include <cstdint>
#include <limits>
#include <optional>
#include <utility>
#include <vector>

#include "solvers/vocabulary.hpp"

namespace standoff::lp {

/// Maximises the sum of the variables times their gains.
template <class Number>
struct Program {
  struct Variable {
    Number gain = 0;
    /// Otherwise it is at least 0.
    bool is_free = false;
  };
  /// The sum of the terms is at most the bound, or equal to it. No variable comes twice.
  struct Row {
    std::vector<std::pair<std::size_t, Number>> terms{};
    Number bound = 0;
    bool is_equation = false;
  };

  std::vector<Variable> variables;
  std::vector<Row> rows;

  std::size_t add(Variable variable) {
    variables.push_back(std::move(variable));
    return variables.size() - 1;
  }
};

template <class Number>
struct Solution {
  /// By variable.
  std::vector<Number> values;
  /// By row: what one more unit of its bound would gain.
  std::vector<Number> duals;
};

/// By GLPK's simplex method, so the answer is only a proposal. It is empty if there is no optimum,
/// or none was found within so many pivots.
std::optional<Solution<double>> solve(
    const Program<double>& program, const Monitor& monitor,
    std::int64_t most_pivots = std::numeric_limits<std::int64_t>::max());

/// Goes on from GLPK's basis in rationals. It is empty only if there is no optimum.
std::optional<Solution<mpq_class>> solve(const Program<mpq_class>& program, const Monitor& monitor);

/// Which variables, and then which rows' slacks, are basic where GLPK stops. It is empty if GLPK
/// fails.
std::vector<bool> propose_basis(const Program<double>& program, const Monitor& monitor);

}  // namespace standoff::lp
