// What every long computation is given: a seed, an effort, threads and a way to be cancelled.
#pragma once

#include <algorithm>
#include <cstdint>

#include "solvers/vocabulary.hpp"

namespace standoff {

struct Context {
  /// Fixes every random draw, on any number of threads.
  std::uint64_t seed = 1;
  /// Multiplies the usual amounts of work. Work is counted and never timed, so results repeat.
  double effort = 1;
  Threads threads{};
  Monitor monitor{};

  /// For a step that takes the progress from `from` to `to`.
  [[nodiscard]] Context part(double from, double to) const {
    return {.seed = seed, .effort = effort, .threads = threads, .monitor = monitor.part(from, to)};
  }
  [[nodiscard]] Context with_seed(std::uint64_t other) const {
    return {.seed = other, .effort = effort, .threads = threads, .monitor = monitor};
  }
  /// The usual count, multiplied by the effort. It is at least 1.
  [[nodiscard]] std::uint64_t scaled(double usual) const {
    return static_cast<std::uint64_t>(std::max(1.0, usual * effort));
  }
};

}  // namespace standoff
