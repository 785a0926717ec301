// Random numbers for agents, the same for a seed on every machine.
#pragma once

#include <cstdint>
#include <random>
#include <standoff/common.hpp>

namespace standoff::v1 {

/// Also serves the distributions of <random>, though those differ between standard libraries.
class Random {
 public:
  using result_type = std::uint64_t;

  explicit Random(std::uint64_t seed) : engine_(seed) {}

  /// In [0, 1).
  double uniform() { return static_cast<double>(engine_() >> 11U) * 0x1p-53; }

  result_type operator()() { return engine_(); }
  static constexpr result_type min() { return std::mt19937_64::min(); }
  static constexpr result_type max() { return std::mt19937_64::max(); }

 private:
  std::mt19937_64 engine_;
};

}  // namespace standoff::v1
