// Vector code works on eight states at once, one to a lane, however wide the processor's vectors.
//
// Every instruction set performs the same IEEE operations in the same order on each lane, so all
// give the same bits.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace standoff {

inline constexpr std::size_t kLanes = 8;

/// One number for each lane.
struct alignas(64) Lanes : std::array<double, kLanes> {};

constexpr Lanes negated(Lanes lanes) {
  for (double& number : lanes) number = -number;
  return lanes;
}

/// One bit for each lane.
using LaneSet = unsigned;

constexpr std::size_t first_lane(LaneSet lanes) {
  return static_cast<std::size_t>(std::countr_zero(lanes));
}

template <class Visit>
constexpr void for_each_lane(LaneSet lanes, Visit visit) {
  for (; lanes != 0; lanes &= lanes - 1) visit(first_lane(lanes));
}

/// Portable is the compiler's default: plain scalar code on x86-64, NEON on 64-bit Arm.
enum class InstructionSet : std::uint8_t { Portable, Avx2, Avx512 };

/// Those that this processor can run: the widest first, the portable one last.
std::vector<InstructionSet> available_instruction_sets();

std::string_view name_of(InstructionSet set);

}  // namespace standoff
