#pragma once

#include <catch2/catch.hpp>
#include <limits>
#include <standoff/standoff.hpp>
#include <string>

namespace standoff::test {

inline constexpr double kNan = std::numeric_limits<double>::quiet_NaN();

/// The message of the InputError that `work` throws.
template <class Work>
std::string refusal_of(Work work) {
  try {
    static_cast<void>(work());
  } catch (const InputError& error) {
    return error.what();
  }
  return "no refusal";
}

/// Whether narrow bounds hold a figure that is known to within `error`.
inline bool pins(Bounds bounds, double known, double error = 1e-15) {
  UNSCOPED_INFO(bounds.lower << " to " << bounds.upper);
  return bounds.width() <= 1e-8 && bounds.lower - error <= known && known <= bounds.upper + error;
}

}  // namespace standoff::test

#define CHECK_REFUSED(expression, saying) \
  CHECK_THAT(standoff::test::refusal_of([&] { return expression; }), Catch::Contains(saying))
