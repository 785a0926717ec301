#include "solvers/simd.hpp"

#include <hwy/detect_targets.h>

namespace standoff {

std::vector<InstructionSet> available_instruction_sets() {
  std::vector<InstructionSet> sets;
#if HWY_ARCH_X86_64
  // Highway could tell too, but loading its library spends milliseconds on calibrating a timer.
  const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
                    __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2");
  const bool avx512 = __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") &&
                      __builtin_cpu_supports("avx512bw");
  if ((HWY_TARGETS & HWY_AVX3) != 0 && avx2 && avx512) sets.push_back(InstructionSet::Avx512);
  if ((HWY_TARGETS & HWY_AVX2) != 0 && avx2) sets.push_back(InstructionSet::Avx2);
#endif
  sets.push_back(InstructionSet::Portable);
  return sets;
}

std::string_view name_of(InstructionSet set) {
  constexpr std::array<std::string_view, 3> kNames{"portable", "avx2", "avx512"};
  return kNames[static_cast<std::size_t>(set)];
}

}  // namespace standoff
