#include "solvers/stochastic/proof.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace standoff::stochastic {
namespace {

/// Bounds the error of a weighted mean of `terms` numbers no larger than `magnitude`: one rounding
/// for each term in the sum and in the total weight (Higham, Accuracy and Stability of Numerical
/// Algorithms, section 3.1), and a few for the operations around them.
double allowance(std::size_t terms, double magnitude) {
  return static_cast<double>(2 * terms + 6) * kRoundoff * magnitude;
}

double magnitude_of(Bounds bounds) {
  return std::max(std::abs(bounds.lower), std::abs(bounds.upper));
}

}  // namespace

Proof::Proof(const Layout& layout, InstructionSet set)
    : layout_(layout),
      game_(layout.game()),
      step_(proof_step_for(set)),
      next_{layout.make_values(0), layout.make_values(0)},
      now_{layout.make_values(game_.terms().unfinished),
           layout.make_values(game_.terms().unfinished)} {}

void Proof::begin_turn() {
  std::swap(next_, now_);
  const double discount = game_.terms().discount;
  const bool is_bounded = std::isfinite(game_.payoff_range().width());
  magnitude_ = is_bounded ? magnitude_of(game_.payoff_range()) : 0;
  for (std::size_t index = 0; index < game_.lottery_count(); ++index) {
    const Bounds bounds = bound_lottery(game_.lottery(index));
    const Slot slot = layout_.slot_of(Transition::to_lottery(index));
    next_.lower[slot] = bounds.lower;
    next_.upper[slot] = bounds.upper;
    magnitude_ = std::max(magnitude_, magnitude_of(bounds));
  }
  for (Slot slot = 0; (!is_bounded || discount < 1) && slot < layout_.state_slots(); ++slot) {
    next_.lower[slot] *= discount;
    next_.upper[slot] *= discount;
    magnitude_ = std::max(magnitude_, magnitude_of({next_.lower[slot], next_.upper[slot]}));
  }
  layout_.spread(next_.lower);
  layout_.spread(next_.upper);
}

Bounds Proof::bound_lottery(std::span<const Outcome> outcomes) const {
  if (outcomes.size() == 1 && outcomes[0].next == kEnd) {
    return {outcomes[0].reward, outcomes[0].reward};
  }
  const Terms& terms = game_.terms();
  Bounds sum{0, 0};
  double total = 0;
  double magnitude = 0;
  for (const Outcome& outcome : outcomes) {
    Bounds later{0, 0};
    if (outcome.next == kBeyond) later = terms.beyond;
    if (is_state(outcome.next)) {
      later = {next_.lower[layout_.slot_of(outcome.next)],
               next_.upper[layout_.slot_of(outcome.next)]};
    }
    sum.lower += outcome.chance * (outcome.reward + terms.discount * later.lower);
    sum.upper += outcome.chance * (outcome.reward + terms.discount * later.upper);
    total += outcome.chance;
    magnitude = std::max(magnitude, std::abs(outcome.reward) + magnitude_of(later));
  }
  const double error = allowance(outcomes.size(), magnitude);
  return {sum.lower / total - error, sum.upper / total + error};
}

double Proof::record(const Block& block, LaneSet lanes, Commitment for_lower, Commitment for_upper,
                     BlockPayoffs& scratch) {
  const double error = allowance(std::max(block.rows, block.columns), magnitude_);
  const auto step = [&](Commitment commitment, const SlotValues& next, double shift,
                        Lanes& result) {
    layout_.locate(block, next, scratch);
    step_({block.rows, block.columns, scratch.cells.data(), commitment.player, commitment.weights,
           shift, game_.payoff_range()},
          lanes, result);
  };
  Lanes& lower = now_.lower.group(block.index);
  Lanes& upper = now_.upper.group(block.index);
  step(for_lower, next_.lower, -error, lower);
  step(for_upper, next_.upper, error, upper);

  if (layout_.uses_mirrors()) {
    now_.lower.group(layout_.mirror_group(block)) = negated(upper);
    now_.upper.group(layout_.mirror_group(block)) = negated(lower);
  }
  double gap = 0;
  for_each_lane(lanes, [&](std::size_t lane) { gap = std::max(gap, upper[lane] - lower[lane]); });
  return gap;
}

}  // namespace standoff::stochastic
