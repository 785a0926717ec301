// Where the public interface meets the private code: checks what comes in, and converts both ways.
#pragma once

#include <fmt/format.h>

#include <optional>
#include <span>
#include <standoff/common.hpp>
#include <string>
#include <string_view>

#include "games/common/input_error.hpp"
#include "solvers/stochastic/settings.hpp"
#include "solvers/vocabulary.hpp"

namespace standoff::v1 {

/// The private code, many of whose names are also public ones.
namespace core = ::standoff;

template <class... Arguments>
[[noreturn]] void refuse(fmt::format_string<Arguments...> message, Arguments&&... arguments) {
  throw InputError(fmt::format(message, std::forward<Arguments>(arguments)...));
}

/// Runs private code, and turns its refusals into the public exception.
template <class Work>
auto guarded(Work work) {
  try {
    return work();
  } catch (const core::InputError& error) {
    refuse("{}{}{}", error.what(), error.details().empty() ? "" : "\n", error.details());
  }
}

/// Refuses NaN too.
template <class Number>
Number within(std::string_view what, Number number, Number least, Number most) {
  if (least <= number && number <= most) return number;
  refuse("{} must be from {} to {}, not {}", what, least, most, number);
}

/// Sums of payoffs this large stay far from overflow.
inline constexpr double kLargestPayoff = 1e100;

/// What keeps the numbers from being `count` probabilities, if anything.
std::optional<std::string> fault_in(std::span<const double> probabilities, std::size_t count);

/// Removes the slack that `fault_in` allows in the sum.
void normalise(std::span<double> probabilities);

Player player_in(Seat seat);
Threads threads_of(int count);
core::stochastic::Settings settings_of(const SolveOptions& options);

inline Bounds published(core::Bounds bounds) {
  return {bounds.lower, bounds.upper};
}

}  // namespace standoff::v1
