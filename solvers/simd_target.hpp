// For files that Highway compiles once for each instruction set; include it after highway.h. The
// unusual guard lets each of those passes see it anew.
#if defined(STANDOFF_SIMD_TARGET_HPP) == defined(HWY_TARGET_TOGGLE)
#ifdef STANDOFF_SIMD_TARGET_HPP
#undef STANDOFF_SIMD_TARGET_HPP
#else
#define STANDOFF_SIMD_TARGET_HPP
#endif

#include <hwy/highway.h>

#include "solvers/simd.hpp"

HWY_BEFORE_NAMESPACE();
namespace standoff::simd::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<double, kLanes>;
using Vector = hn::Vec<Tag>;
using Mask = hn::Mask<Tag>;
inline constexpr Tag kTag;
inline constexpr std::size_t kWidth = hn::MaxLanes(kTag);

/// The part of `lanes` in the vector that starts at `lane`.
constexpr LaneSet lanes_from(LaneSet lanes, std::size_t lane) {
  return (lanes >> lane) & ((1U << kWidth) - 1);
}

HWY_INLINE Mask to_mask(LaneSet lanes) {
  const std::array<std::uint8_t, 8> bits{static_cast<std::uint8_t>(lanes)};
  return hn::LoadMaskBits(kTag, bits.data());
}

HWY_INLINE LaneSet to_lanes(Mask mask) {
  std::array<std::uint8_t, 8> bits{};
  hn::StoreMaskBits(kTag, mask, bits.data());
  return bits[0];
}

HWY_INLINE void store_where(Mask mask, Vector vector, double* place) {
  hn::StoreU(hn::IfThenElse(mask, vector, hn::LoadU(kTag, place)), kTag, place);
}

}  // namespace standoff::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#ifndef STANDOFF_COMPILED_FOR
/// A pointer to `function` as compiled for an available instruction set.
#define STANDOFF_COMPILED_FOR(set, function)                     \
  (std::array<decltype(&HWY_STATIC_DISPATCH(function)), 3>{      \
      &HWY_STATIC_DISPATCH(function), HWY_CHOOSE_AVX2(function), \
      HWY_CHOOSE_AVX3(function)}[static_cast<std::size_t>(set)])
#endif

#endif
