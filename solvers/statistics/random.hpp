// Random streams that are the same on every machine and any number of threads.
#pragma once

#include <Random123/philox.h>

#include <bit>
#include <cstddef>
#include <cstdint>

namespace standoff::statistics {

/// Names a stream. Different names give independent streams.
struct StreamName {
  std::uint64_t seed = 0;
  std::uint32_t repeat = 0;
  /// Below 2^12.
  std::uint32_t round = 0;
  /// Below 2^20.
  std::uint32_t pairing = 0;
  /// Below 2^56.
  std::uint64_t game = 0;
  std::uint8_t seat = 0;
};

/// The counter-based generator Philox turns the name into the state of xoroshiro128++ (Blackman
/// and Vigna, "Scrambled linear pseudorandom number generators", 2021), which is quicker per draw.
class Random {
 public:
  explicit Random(const StreamName& name) {
    const r123::Philox2x64::ctr_type counter{
        {std::uint64_t{name.repeat} << 32U | name.round << 20U | name.pairing,
         name.game << 8U | name.seat}};
    const auto state = r123::Philox2x64()(counter, {{name.seed}});
    first_ = state[0];
    second_ = state[1] | 1U;  // The state must not be all zero.
  }

  std::uint64_t bits() {
    const std::uint64_t result = std::rotl(first_ + second_, 17) + first_;
    const std::uint64_t mixed = first_ ^ second_;
    first_ = std::rotl(first_, 49) ^ mixed ^ (mixed << 21U);
    second_ = std::rotl(mixed, 28);
    return result;
  }

  /// In [0, 1).
  double uniform() {
    return static_cast<double>(static_cast<std::int64_t>(bits() >> 11U)) * 0x1p-53;
  }

  /// From 0 to `count` - 1, which must be small: the bias is count / 2^32.
  std::size_t below(std::size_t count) { return (bits() >> 32U) * count >> 32U; }

  bool one_in(std::size_t count) { return below(count) == 0; }

  /// For a bot's own generator; it fits a signed 32-bit integer.
  std::uint32_t seed_for_bot() { return static_cast<std::uint32_t>(bits() >> 33U); }

 private:
  std::uint64_t first_;
  std::uint64_t second_;
};

inline Random random_for(StreamName name, std::uint8_t seat) {
  name.seat = seat;
  return Random(name);
}

}  // namespace standoff::statistics
