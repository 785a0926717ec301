// How a stochastic game is to be solved.
#pragma once

#include <cstdint>
#include <optional>

#include "solvers/matrix/stage.hpp"
#include "solvers/simd.hpp"
#include "solvers/vocabulary.hpp"

namespace standoff::stochastic {

struct Settings {
  /// The gap between lower and upper bounds to aim for. Results state the gap achieved. If empty,
  /// it follows the size of the game's payoffs; see tolerance.hpp.
  std::optional<double> tolerance{};
  matrix::Method method = matrix::Method::Fast;
  Threads threads{};
  /// Must be available. All give the same result.
  InstructionSet instruction_set = available_instruction_sets().front();
  /// Without a turn limit: the most sweeps over one component, or empty to set it by its size.
  std::optional<std::uint64_t> max_sweeps{};
  Monitor monitor{};
};

}  // namespace standoff::stochastic
