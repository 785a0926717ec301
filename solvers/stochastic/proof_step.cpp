// Highway includes this file once for each instruction set.
#include "solvers/stochastic/proof_step.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solvers/stochastic/proof_step.cpp"
#include <hwy/foreach_target.h>

#include "solvers/simd_target.hpp"

HWY_BEFORE_NAMESPACE();
namespace standoff::stochastic::HWY_NAMESPACE {
namespace {

using namespace simd::HWY_NAMESPACE;

/// With the number of actions known, the weights stay in registers. Zero means "any".
template <Player Seat, std::size_t Actions>
void reply_best(const ProofStepInput& input, LaneSet lanes, Lanes& result) {
  constexpr bool kRows = Seat == Player::First;
  const std::size_t actions = Actions > 0 ? Actions : (kRows ? input.rows : input.columns);
  const std::size_t replies = kRows ? input.columns : input.rows;
  const std::size_t action_stride = kRows ? input.columns : 1;
  const std::size_t reply_stride = kRows ? 1 : input.columns;
  for (std::size_t lane = 0; lane < kLanes; lane += kWidth) {
    if (lanes_from(lanes, lane) == 0) continue;
    Vector total = hn::Zero(kTag);
    for (std::size_t action = 0; action < actions; ++action) {
      total = total + hn::ZeroIfNegative(hn::Load(kTag, &input.weights[action][lane]));
    }
    Vector best = hn::Set(kTag, kRows ? kInfinity : -kInfinity);
    for (std::size_t reply = 0; reply < replies; ++reply) {
      const double* const* const cells = input.payoffs + reply * reply_stride;
      Vector payoff = hn::Zero(kTag);
      for (std::size_t action = 0; action < actions; ++action) {
        const Vector weight = hn::ZeroIfNegative(hn::Load(kTag, &input.weights[action][lane]));
        payoff = payoff + weight * hn::LoadU(kTag, cells[action * action_stride] + lane);
      }
      best = kRows ? hn::Min(best, payoff) : hn::Max(best, payoff);
    }
    const Vector bound =
        hn::Clamp(best / total + hn::Set(kTag, input.allowance), hn::Set(kTag, input.range.lower),
                  hn::Set(kTag, input.range.upper));
    store_where(to_mask(lanes_from(lanes, lane)), bound, &result[lane]);
  }
}

template <Player Seat>
void reply_best_to(const ProofStepInput& input, LaneSet lanes, Lanes& result) {
  static constexpr std::array kByActions{
      reply_best<Seat, 0>, reply_best<Seat, 1>, reply_best<Seat, 2>, reply_best<Seat, 3>,
      reply_best<Seat, 4>, reply_best<Seat, 5>, reply_best<Seat, 6>};
  const std::size_t actions = Seat == Player::First ? input.rows : input.columns;
  kByActions[actions < kByActions.size() ? actions : 0](input, lanes, result);
}

void proof_step(const ProofStepInput& input, LaneSet lanes, Lanes& result) {
  if (input.player == Player::First) {
    reply_best_to<Player::First>(input, lanes, result);
  } else {
    reply_best_to<Player::Second>(input, lanes, result);
  }
}

}  // namespace
}  // namespace standoff::stochastic::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace standoff::stochastic {

ProofStep proof_step_for(InstructionSet set) {
  return STANDOFF_COMPILED_FOR(set, proof_step);
}

}  // namespace standoff::stochastic
#endif
