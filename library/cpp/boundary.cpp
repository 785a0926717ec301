#include "library/cpp/boundary.hpp"

#include <cmath>
#include <numeric>

namespace standoff::v1 {

std::string_view version() {
  return STANDOFF_VERSION;
}

std::optional<std::string> fault_in(std::span<const double> probabilities, std::size_t count) {
  constexpr double kSlack = 1e-9;
  if (probabilities.size() != count) {
    return fmt::format("it has {} probabilities for {} actions", probabilities.size(), count);
  }
  long double sum = 0;
  for (const double probability : probabilities) {
    if (!(probability >= 0)) return fmt::format("{} is no probability", probability);
    sum += probability;
  }
  if (std::abs(sum - 1) <= kSlack) return std::nullopt;
  return fmt::format("its probabilities sum to {}, not 1", static_cast<double>(sum));
}

void normalise(std::span<double> probabilities) {
  const double sum = std::accumulate(probabilities.begin(), probabilities.end(), 0.0);
  for (double& probability : probabilities) probability /= sum;
}

Player player_in(Seat seat) {
  if (seat != Seat::First && seat != Seat::Second) {
    refuse("{} is no seat; use Seat::First or Seat::Second", static_cast<int>(seat));
  }
  return seat == Seat::First ? Player::First : Player::Second;
}

Threads threads_of(int count) {
  if (count < 0) refuse("threads must be 0, for all, or more; not {}", count);
  return {count};
}

core::stochastic::Settings settings_of(const SolveOptions& options) {
  if (!std::isfinite(options.tolerance) || options.tolerance <= 0) {
    refuse("tolerance must be a number above 0, such as 1e-9, not {}", options.tolerance);
  }
  return {.tolerance = options.tolerance == kScaledTolerance ? std::nullopt
                                                             : std::optional(options.tolerance),
          .threads = threads_of(options.threads),
          .monitor = Monitor(options.progress)};
}

}  // namespace standoff::v1
