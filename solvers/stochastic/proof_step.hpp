// One best-response step for eight states at once.
#pragma once

#include <cstddef>

#include "solvers/simd.hpp"
#include "solvers/vocabulary.hpp"

namespace standoff::stochastic {

struct ProofStepInput {
  std::size_t rows;
  std::size_t columns;
  /// Row by row, where each payoff's eight lanes are. They are the first player's.
  const double* const* payoffs;
  /// Whose `weights` these are; the other player replies.
  Player player;
  const Lanes* weights;
  /// Added to the result: negative for a lower bound, positive for an upper one.
  double allowance;
  /// The result is clamped to this.
  Bounds range;
};

/// Writes, in `lanes`, the first player's payoff after the best reply. Each lane needs a positive
/// weight.
using ProofStep = void (*)(const ProofStepInput&, LaneSet lanes, Lanes& result);

ProofStep proof_step_for(InstructionSet set);

}  // namespace standoff::stochastic
