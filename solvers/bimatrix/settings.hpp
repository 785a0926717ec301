// How a game in strategic form is to be solved.
#pragma once

#include <optional>

#include "solvers/matrix/stage.hpp"
#include "solvers/simd.hpp"
#include "solvers/vocabulary.hpp"

namespace standoff::bimatrix {

struct Settings {
  /// The gap to reach, in payoff; if empty, `usual_tolerance`.
  std::optional<double> tolerance{};
  /// Insist on an exact equilibrium.
  bool exact = false;
  matrix::Method method = matrix::Method::Fast;
  /// Must be available. All give the same result.
  InstructionSet instruction_set = available_instruction_sets().front();
  Monitor monitor{};
};

}  // namespace standoff::bimatrix
