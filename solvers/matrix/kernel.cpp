// Highway includes this file once for each instruction set.
#include "solvers/matrix/kernel.hpp"

#include <bit>
#include <utility>

#include "solvers/matrix/dominance.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solvers/matrix/kernel.cpp"
#include <hwy/foreach_target.h>
// This comment keeps the two includes in the order that Highway needs.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace standoff::matrix::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<double, kLanes>;
using Vector = hn::Vec<Tag>;
using Mask = hn::Mask<Tag>;
constexpr Tag kTag;
constexpr std::size_t kWidth = hn::MaxLanes(kTag);

/// One vector's worth of a batch, with one player's actions first. Payoffs stay the row player's.
template <Player Seat>
struct Slice {
  static constexpr bool kRows = Seat == Player::First;
  Batch& batch;
  std::size_t lane;

  [[nodiscard]] std::size_t actions() const { return kRows ? batch.rows : batch.columns; }
  [[nodiscard]] std::size_t replies() const { return kRows ? batch.columns : batch.rows; }
  [[nodiscard]] HWY_INLINE Vector payoff(std::size_t action, std::size_t reply) const {
    const std::size_t cell =
        kRows ? action * batch.columns + reply : reply * batch.columns + action;
    return hn::Load(kTag, &batch.payoffs[cell][lane]);
  }
  [[nodiscard]] double* dominated(std::size_t action) const {
    return &(kRows ? batch.row_dominated : batch.column_dominated)[action][lane];
  }
  [[nodiscard]] double* strategy(std::size_t action) const {
    return &(kRows ? batch.row_strategy : batch.column_strategy)[action][lane];
  }
};

HWY_INLINE void store_where(Mask mask, Vector vector, double* place) {
  hn::Store(hn::IfThenElse(mask, vector, hn::Load(kTag, place)), kTag, place);
}

template <Player Seat>
HWY_INLINE void mark_dominated_actions(const Slice<Seat>& slice, double rounding) {
  const Vector slack = hn::Set(kTag, rounding);
  const Vector margin = hn::Set(kTag, dominance_margin(rounding, slice.replies()));
  const Vector one = hn::Set(kTag, 1.0);
  for (std::size_t a = 0; a < slice.actions(); ++a) {
    hn::Store(hn::Zero(kTag), kTag, slice.dominated(a));
    for (std::size_t b = 0; b < a; ++b) {
      Vector least = slice.payoff(a, 0) - slice.payoff(b, 0);
      Vector most = least;
      for (std::size_t reply = 1; reply < slice.replies(); ++reply) {
        const Vector difference = slice.payoff(a, reply) - slice.payoff(b, reply);
        least = hn::Min(least, difference);
        most = hn::Max(most, difference);
      }
      const Mask a_pays_more = hn::And(least >= hn::Neg(slack), most > margin);
      const Mask a_pays_less = hn::And(most <= slack, least < hn::Neg(margin));
      store_where(a_pays_more, one, slice.dominated(slice.kRows ? b : a));
      store_where(a_pays_less, one, slice.dominated(slice.kRows ? a : b));
    }
  }
}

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
        rows[std::popcount(Columns) - 1][kColumn] * minor_of<Columns & ~kBit>(rows);
    if constexpr (Rest == kBit) {
      return term;
    } else {
      return term - minor_of<Columns, Rest & ~kBit>(rows);
    }
  }
}

template <std::size_t Size, class Rows, std::size_t... Action>
HWY_INLINE Mixture<Size> cofactors(const Rows& rows, std::index_sequence<Action...> /*actions*/) {
  constexpr unsigned kAll = (1U << Size) - 1;
  return {(hn::Set(kTag, Action % 2 == 0 ? 1.0 : -1.0) *
           minor_of<kAll & ~(1U << Action)>(rows))...};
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

/// Returns the most by which a reply holds `mixture` below `value`. Clears `accepted` where the
/// mixture is not positive or a reply refutes the support; a singular support fails through NaN.
template <Player Seat, std::size_t Size>
HWY_INLINE Vector shortfall(const Slice<Seat>& slice, const Indices<Size>& actions,
                            const Mixture<Size>& mixture, unsigned used_replies, Vector value,
                            double rounding, Mask& accepted) {
  const Slice<other(Seat)> opponent{slice.batch, slice.lane};
  const Vector zero = hn::Zero(kTag);
  for (const Vector& weight : mixture) accepted = hn::And(accepted, weight > zero);
  Vector least_surplus = zero;
  for (std::size_t reply = 0; reply < slice.replies(); ++reply) {
    const Vector payoff = payoff_against(slice, actions, mixture, reply);
    const Vector surplus = slice.kRows ? payoff - value : value - payoff;
    least_surplus = hn::Min(least_surplus, surplus);
    const Mask dominated = hn::Load(kTag, opponent.dominated(reply)) > zero;
    const bool used = ((used_replies >> reply) & 1U) != 0;
    accepted = used ? hn::AndNot(dominated, accepted)
                    : hn::And(accepted, hn::Or(dominated, surplus > hn::Set(kTag, rounding)));
  }
  return hn::Neg(least_surplus);
}

template <Player Seat, std::size_t Size>
HWY_INLINE void store_strategy(const Slice<Seat>& slice, const Indices<Size>& actions,
                               const Mixture<Size>& mixture, Mask accepted) {
  for (std::size_t a = 0; a < slice.actions(); ++a) {
    store_where(accepted, hn::Zero(kTag), slice.strategy(a));
  }
  for (std::size_t a = 0; a < Size; ++a) {
    store_where(accepted, mixture[a], slice.strategy(actions[a]));
  }
}

template <std::size_t Size>
LaneSet try_support_of_size(Batch& batch, Support support, LaneSet lanes,
                            const Accuracy& accuracy) {
  const Indices<Size> rows = indices_of<Size>(support.rows);
  const Indices<Size> columns = indices_of<Size>(support.columns);
  LaneSet solved = 0;
  for (std::size_t lane = 0; lane < kLanes; lane += kWidth) {
    std::array<std::uint8_t, 8> bits{
        static_cast<std::uint8_t>((lanes >> lane) & ((1U << kWidth) - 1))};
    if (bits[0] == 0) continue;
    const Slice<Player::First> first{batch, lane};
    const Slice<Player::Second> second{batch, lane};
    const Mixture<Size> x = equalise(first, rows, columns);
    const Mixture<Size> y = equalise(second, columns, rows);
    const Vector value = payoff_against(first, rows, x, columns[0]);

    Mask accepted = hn::LoadMaskBits(kTag, bits.data());
    const Vector gap =
        shortfall(first, rows, x, support.columns, value, accuracy.rounding, accepted) +
        shortfall(second, columns, y, support.rows, value, accuracy.rounding, accepted);
    accepted = hn::And(accepted, gap <= hn::Set(kTag, accuracy.gap));
    if (hn::AllFalse(kTag, accepted)) continue;

    store_strategy(first, rows, x, accepted);
    store_strategy(second, columns, y, accepted);
    store_where(accepted, value, &batch.value[lane]);
    hn::StoreMaskBits(kTag, accepted, bits.data());
    solved |= LaneSet{bits[0]} << lane;
  }
  return solved;
}

void mark_dominated(Batch& batch, double rounding) {
  for (std::size_t lane = 0; lane < kLanes; lane += kWidth) {
    mark_dominated_actions(Slice<Player::First>{batch, lane}, rounding);
    mark_dominated_actions(Slice<Player::Second>{batch, lane}, rounding);
  }
}

LaneSet try_support(Batch& batch, Support support, LaneSet lanes, const Accuracy& accuracy) {
  constexpr std::array kBySize{try_support_of_size<1>, try_support_of_size<2>,
                               try_support_of_size<3>, try_support_of_size<4>,
                               try_support_of_size<kMaxKernelSupport>};
  const int size = std::popcount(support.rows);
  if (size == 0 || size > kMaxKernelSupport || size != std::popcount(support.columns)) return 0;
  if (support.rows >> batch.rows != 0 || support.columns >> batch.columns != 0) return 0;
  return kBySize[static_cast<std::size_t>(size - 1)](batch, support, lanes, accuracy);
}

}  // namespace
}  // namespace standoff::matrix::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace standoff::matrix {

std::vector<Kernel> available_kernels() {
  std::vector<Kernel> kernels;
  [[maybe_unused]] const auto supported = hwy::SupportedTargets();
#if HWY_TARGETS & HWY_AVX3
  if ((supported & HWY_AVX3) != 0) {
    kernels.push_back({"avx512", N_AVX3::mark_dominated, N_AVX3::try_support});
  }
#endif
#if HWY_TARGETS & HWY_AVX2
  if ((supported & HWY_AVX2) != 0) {
    kernels.push_back({"avx2", N_AVX2::mark_dominated, N_AVX2::try_support});
  }
#endif
  // The compiler's default target: plain scalar code on x86-64, NEON on 64-bit Arm.
  kernels.push_back(
      {"portable", HWY_STATIC_DISPATCH(mark_dominated), HWY_STATIC_DISPATCH(try_support)});
  return kernels;
}

}  // namespace standoff::matrix
#endif
