// Highway includes this file once for each instruction set.
#include "solvers/matrix/kernel.hpp"

#include <bit>
#include <utility>

#include "solvers/matrix/dominance.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solvers/matrix/kernel.cpp"
#include <hwy/foreach_target.h>

#include "solvers/simd_target.hpp"

HWY_BEFORE_NAMESPACE();
namespace standoff::matrix::HWY_NAMESPACE {
namespace {

using namespace simd::HWY_NAMESPACE;

/// One vector's worth of a batch, with one player's actions first. Payoffs stay the row player's.
template <Player Seat>
struct Slice {
  static constexpr bool kRows = Seat == Player::First;
  const Batch& batch;
  std::size_t lane;

  [[nodiscard]] std::size_t actions() const { return kRows ? batch.rows : batch.columns; }
  [[nodiscard]] std::size_t replies() const { return kRows ? batch.columns : batch.rows; }
  [[nodiscard]] HWY_INLINE Vector payoff(std::size_t action, std::size_t reply) const {
    const std::size_t cell =
        kRows ? action * batch.columns + reply : reply * batch.columns + action;
    return hn::LoadU(kTag, batch.payoffs[cell] + lane);
  }
  /// How much this player prefers `a` to `b`.
  [[nodiscard]] static HWY_INLINE Vector gain(Vector a, Vector b) { return kRows ? a - b : b - a; }
  [[nodiscard]] double* strategy(std::size_t action) const {
    return &(kRows ? batch.row_strategy : batch.column_strategy)[action][lane];
  }
};

template <std::size_t Size>
using Indices = std::array<std::size_t, Size>;
template <std::size_t Size>
using Mixture = std::array<Vector, Size>;

template <std::size_t Size>
HWY_INLINE Indices<Size> indices_of(unsigned bits) {
  Indices<Size> indices{};
  for (std::size_t& index : indices) {
    index = static_cast<std::size_t>(std::countr_zero(bits));
    bits &= bits - 1;
  }
  return indices;
}

/// The determinant of the given columns and as many leading rows, by Laplace's expansion along
/// the last of those rows. `Rest` holds the columns whose terms are still to add.
template <unsigned Columns, unsigned Rest = Columns, class Rows>
HWY_INLINE Vector minor_of(const Rows& rows) {
  if constexpr (Columns == 0) {
    return hn::Set(kTag, 1.0);
  } else {
    constexpr int kColumn = std::countr_zero(Rest);
    constexpr unsigned kBit = 1U << kColumn;
    const Vector term =
        rows[std::popcount(Columns) - 1][kColumn] * minor_of < Columns & ~kBit > (rows);
    if constexpr (Rest == kBit) {
      return term;
    } else {
      return term - minor_of < Columns, Rest & ~kBit > (rows);
    }
  }
}

template <std::size_t Size, class Rows, std::size_t... Action>
HWY_INLINE Mixture<Size> cofactors(const Rows& rows, std::index_sequence<Action...> /*actions*/) {
  constexpr unsigned kAll = (1U << Size) - 1;
  return {(hn::Set(kTag, Action % 2 == 0 ? 1.0 : -1.0) * minor_of < kAll &
           ~(1U << Action) > (rows))...};
}

/// The mixture of `actions` against which all `replies` pay the same: it is orthogonal to the
/// differences between replies, so Cramer's rule gives it. Differences of nearly equal payoffs
/// are exact, which keeps this accurate where a tableau would pivot on noise.
template <Player Seat, std::size_t Size>
HWY_INLINE Mixture<Size> equalise(const Slice<Seat>& slice, const Indices<Size>& actions,
                                  const Indices<Size>& replies) {
  std::array<Mixture<Size>, Size> differences;
  for (std::size_t r = 1; r < Size; ++r) {
    for (std::size_t a = 0; a < Size; ++a) {
      differences[r - 1][a] =
          slice.payoff(actions[a], replies[r]) - slice.payoff(actions[a], replies[0]);
    }
  }
  Mixture<Size> mixture = cofactors<Size>(differences, std::make_index_sequence<Size>());
  Vector total = mixture[0];
  for (std::size_t a = 1; a < Size; ++a) total = total + mixture[a];
  const Vector scale = hn::Set(kTag, 1.0) / total;
  for (Vector& weight : mixture) weight = weight * scale;
  return mixture;
}

template <Player Seat, std::size_t Size>
HWY_INLINE Vector payoff_against(const Slice<Seat>& slice, const Indices<Size>& actions,
                                 const Mixture<Size>& mixture, std::size_t reply) {
  Vector payoff = mixture[0] * slice.payoff(actions[0], reply);
  for (std::size_t a = 1; a < Size; ++a) {
    payoff = payoff + mixture[a] * slice.payoff(actions[a], reply);
  }
  return payoff;
}

/// The range of what one action gains over another, across replies.
struct Advantage {
  Vector least;
  Vector most;

  HWY_INLINE void include(Vector gain) {
    least = hn::Min(least, gain);
    most = hn::Max(most, gain);
  }
};

/// Where each used action beats each other one against some used reply, so that none dominates.
template <Player Seat, std::size_t Size>
HWY_INLINE Mask are_rivals(const Slice<Seat>& slice, const Indices<Size>& actions,
                           const Indices<Size>& replies, double rounding, Mask lanes) {
  for (std::size_t a = 1; a < Size; ++a) {
    for (std::size_t b = 0; b < a; ++b) {
      Advantage advantage{hn::Zero(kTag), hn::Zero(kTag)};
      for (const std::size_t reply : replies) {
        advantage.include(slice.payoff(actions[a], reply) - slice.payoff(actions[b], reply));
      }
      const Vector contrast = hn::Min(advantage.most, hn::Neg(advantage.least));
      lanes = hn::And(lanes, contrast > hn::Set(kTag, rounding));
    }
  }
  return lanes;
}

/// Where an unused action is dominated by a used one, and dominates none of them.
template <Player Seat, std::size_t Size>
HWY_INLINE Mask is_dominated(const Slice<Seat>& slice, std::size_t unused,
                             const Indices<Size>& actions, double rounding) {
  const Vector slack = hn::Set(kTag, rounding);
  const Vector margin = hn::Set(kTag, dominance_margin(rounding, slice.replies()));
  Mask dominated = to_mask(0);
  Mask dominating = dominated;
  for (const std::size_t used : actions) {
    Advantage advantage{hn::Zero(kTag), hn::Zero(kTag)};
    for (std::size_t reply = 0; reply < slice.replies(); ++reply) {
      advantage.include(slice.gain(slice.payoff(used, reply), slice.payoff(unused, reply)));
    }
    const Vector worst = hn::Neg(advantage.least);
    dominated = hn::Or(dominated, hn::And(worst <= slack, advantage.most > margin));
    dominating = hn::Or(dominating, hn::And(advantage.most <= slack, worst > margin));
  }
  return hn::AndNot(dominating, dominated);
}

/// Returns the most that a player can gain over `value` against the opponent's `mixture` of
/// `replies`. Clears `accepted` where an unused action, unless dominated, gains or ties.
template <Player Seat, std::size_t Size>
HWY_INLINE Vector regret(const Slice<Seat>& slice, const Indices<Size>& actions, unsigned used,
                         const Indices<Size>& replies, const Mixture<Size>& mixture, Vector value,
                         double rounding, Mask& accepted) {
  const Slice<other(Seat)> opponent{slice.batch, slice.lane};
  Vector most = hn::Zero(kTag);
  for (std::size_t action = 0; action < slice.actions(); ++action) {
    const Vector gain = slice.gain(payoff_against(opponent, replies, mixture, action), value);
    most = hn::Max(most, gain);
    if (((used >> action) & 1U) != 0) continue;
    const Mask competes = hn::And(accepted, gain >= hn::Set(kTag, -rounding));
    if (hn::AllFalse(kTag, competes)) continue;
    const Mask refutes = hn::AndNot(is_dominated(slice, action, actions, rounding), competes);
    accepted = hn::AndNot(refutes, accepted);
  }
  return most;
}

template <Player Seat, std::size_t Size>
HWY_INLINE void store_strategy(const Slice<Seat>& slice, unsigned used,
                               const Mixture<Size>& mixture, Mask accepted) {
  const Vector* next = mixture.data();
  for (std::size_t action = 0; action < slice.actions(); ++action) {
    const Vector probability = ((used >> action) & 1U) != 0 ? *next++ : hn::Zero(kTag);
    store_where(accepted, probability, slice.strategy(action));
  }
}

template <std::size_t Size>
LaneSet try_support_of_size(const Batch& shared, Support support, LaneSet lanes,
                            const Accuracy& accuracy) {
  const Batch batch = shared;  // Vector stores may alias anything but a local.
  const double rounding = accuracy.rounding;
  const Indices<Size> rows = indices_of<Size>(support.rows);
  const Indices<Size> columns = indices_of<Size>(support.columns);
  LaneSet solved = 0;
  for (std::size_t lane = 0; lane < kLanes; lane += kWidth) {
    if (lanes_from(lanes, lane) == 0) continue;
    const Slice<Player::First> first{batch, lane};
    const Slice<Player::Second> second{batch, lane};
    const Mixture<Size> x = equalise(first, rows, columns);
    const Mixture<Size> y = equalise(second, columns, rows);

    // A singular support gives NaN, which fails these comparisons too.
    Mask accepted = to_mask(lanes_from(lanes, lane));
    for (std::size_t k = 0; k < Size; ++k) {
      accepted = hn::And(accepted, hn::And(x[k] > hn::Zero(kTag), y[k] > hn::Zero(kTag)));
    }
    accepted = are_rivals(first, rows, columns, rounding, accepted);
    accepted = are_rivals(second, columns, rows, rounding, accepted);
    if (hn::AllFalse(kTag, accepted)) continue;

    const Vector value = payoff_against(first, rows, x, columns[0]);
    const Vector row_regret =
        regret(first, rows, support.rows, columns, y, value, rounding, accepted);
    const Vector column_regret =
        regret(second, columns, support.columns, rows, x, value, rounding, accepted);
    accepted = hn::And(accepted, row_regret + column_regret <= hn::Set(kTag, accuracy.gap));
    if (hn::AllFalse(kTag, accepted)) continue;

    store_strategy(first, support.rows, x, accepted);
    store_strategy(second, support.columns, y, accepted);
    store_where(accepted, value, &(*batch.value)[lane]);
    solved |= to_lanes(accepted) << lane;
  }
  return solved;
}

LaneSet try_support(const Batch& batch, Support support, LaneSet lanes, const Accuracy& accuracy) {
  static constexpr std::array kBySize{try_support_of_size<1>, try_support_of_size<2>,
                                      try_support_of_size<3>, try_support_of_size<4>,
                                      try_support_of_size<kMaxKernelSupport>};
  const int size = std::popcount(support.rows);
  if (size == 0 || size > kMaxKernelSupport || size != std::popcount(support.columns)) return 0;
  if (std::cmp_greater(std::bit_width(support.rows), batch.rows) ||
      std::cmp_greater(std::bit_width(support.columns), batch.columns)) {
    return 0;
  }
  return kBySize[static_cast<std::size_t>(size - 1)](batch, support, lanes, accuracy);
}

}  // namespace
}  // namespace standoff::matrix::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace standoff::matrix {

Kernel kernel_for(InstructionSet set) {
  return STANDOFF_COMPILED_FOR(set, try_support);
}

}  // namespace standoff::matrix
#endif
