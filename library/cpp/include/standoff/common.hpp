// The words that every part of the library shares.
#pragma once

#include <cstdint>
#include <functional>
#include <stdexcept>
#include <string_view>
#include <vector>

#define STANDOFF_API __attribute__((visibility("default")))

namespace standoff::v1 {

/// Games are zero-sum. Payoffs and values are the first seat's, unless a comment says otherwise.
enum class Seat : std::uint8_t { First, Second };

/// A probability for each action, summing to 1 within 1e-9. Actions are numbered from 0.
using Probabilities = std::vector<double>;

/// A closed interval. An end that is not known is infinite.
struct Bounds {
  double lower = 0;
  double upper = 0;

  [[nodiscard]] constexpr double width() const { return upper - lower; }
  [[nodiscard]] constexpr double middle() const { return (lower + upper) / 2; }
  [[nodiscard]] constexpr bool contains(double x) const { return lower <= x && x <= upper; }
};

/// Thrown for any argument, or any answer of a callback, that breaks its contract, and for a game
/// that is too large. The message names the cause and the place.
class STANDOFF_API InputError : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

/// Hears which fraction of the work is done; a smaller one than before says only that the work goes
/// on. It may be called on any thread, and may throw to cancel the work.
using Progress = std::function<void(double fraction)>;

/// Stands for a tolerance that follows the size of the game's payoffs, and is 1e-9 for everyday
/// ones. It is the double just above 1e-9, so that 1e-9 itself can be asked for.
inline constexpr double kScaledTolerance = 1.0000000000000003e-9;

struct SolveOptions {
  /// The width of bounds to aim for. Results state the width achieved, which may be greater.
  /// Any figure but the default is absolute.
  double tolerance = kScaledTolerance;
  /// The most threads to use; 0 for all. Results do not depend on it.
  int threads = 0;
  Progress progress{};
};

/// Of the library that is linked, such as "0.1.0".
STANDOFF_API std::string_view version();

}  // namespace standoff::v1

// Write standoff::Bounds. The `v1` only keeps these names apart from the library's private ones.
#ifndef STANDOFF_BUILDING_LIBRARY
namespace standoff {
using namespace v1;
}  // namespace standoff
#endif
