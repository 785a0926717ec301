// What the solvers of stage games are asked for, and what they report about their work.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace standoff::matrix {

/// Both are in units of payoff.
struct Accuracy {
  /// The largest duality gap that an answer may have.
  double gap = 0;
  /// Payoffs this close count as equal when judging dominance and ties.
  double rounding = 0;

  /// Aims at `gap`, as far as doubles of the given magnitude allow.
  static Accuracy aiming_at(double gap, double magnitude);
};

enum class Method : std::uint8_t {
  /// Climb the ladder from its lowest rung.
  Fast,
  /// Give every game to GLPK first.
  Glpk,
};

/// The ways to solve a stage game, from cheap to sure. Each is tried when the last one's answer
/// fails its check.
enum class Rung : std::uint8_t {
  PreviousSupport,
  NeighbourSupport,
  Simplex,
  ExtendedPrecision,
  Glpk,
  Exact,
};
inline constexpr std::size_t kRungs = 6;

/// How many games each rung settled.
class RungCounts {
 public:
  std::uint64_t& operator[](Rung rung) { return counts_[static_cast<std::size_t>(rung)]; }
  std::uint64_t operator[](Rung rung) const { return counts_[static_cast<std::size_t>(rung)]; }
  RungCounts& operator+=(const RungCounts& more);
  bool operator==(const RungCounts&) const = default;

 private:
  std::array<std::uint64_t, kRungs> counts_{};
};

}  // namespace standoff::matrix
