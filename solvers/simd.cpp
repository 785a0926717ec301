#include "solvers/simd.hpp"

#include <hwy/targets.h>

namespace standoff {

std::vector<InstructionSet> available_instruction_sets() {
  const auto usable = hwy::SupportedTargets() & HWY_TARGETS;
  std::vector<InstructionSet> sets;
  if ((usable & HWY_AVX3) != 0) sets.push_back(InstructionSet::Avx512);
  if ((usable & HWY_AVX2) != 0) sets.push_back(InstructionSet::Avx2);
  sets.push_back(InstructionSet::Portable);
  return sets;
}

std::string_view name_of(InstructionSet set) {
  constexpr std::array<std::string_view, 3> kNames{"portable", "avx2", "avx512"};
  return kNames[static_cast<std::size_t>(set)];
}

}  // namespace standoff
