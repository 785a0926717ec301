#include "games/arena/scoring.hpp"

#include <algorithm>
#include <cmath>

namespace standoff::arena {

double Stakes::tolerance(double gain, const Stopping& stopping, double spread) const {
  if (stopping.precision == 0) return 0;
  // Any process of a program may be unlike the rest, so even a steady one needs hundreds of matches
  // for an interval of a hundredth of the range.
  const double share_of_gain = dependence == Dependence::Unknown ? 0.1 : 0;
  return std::max(0.01 * std::hypot(gain, spread), share_of_gain * gain) / stopping.precision;
}

Exploitability FreshScore::exploitability(double value, double most) const {
  return {.bounds = {std::clamp(value - score.mean.interval.upper, 0.0, most), most},
          .estimate = std::isnan(score.mean.value)
                          ? score.mean.value
                          : std::clamp(value - score.mean.value, 0.0, most),
          .method = "black-box",
          .is_sampled = true,
          .ending = ending};
}

FreshScore score_afresh(const PlayMatches& play, std::uint64_t most_matches, const Stakes& stakes,
                        const Stopping& stopping) {
  // The sequence serves an early end, and the narrower usual interval a full run. Each gets half of
  // the chance of error.
  constexpr double kHalfTail = 0.0125;
  constexpr std::uint64_t kLeastBatch = 8;
  statistics::ConfidenceSequence sequence(stakes.payoff_range, kHalfTail);
  std::vector<Tally> matches;
  statistics::Sample payoffs;
  const auto is_tight = [&] {
    const Bounds interval = sequence.interval();
    const double spread =
        std::sqrt(std::max(0.0, payoffs.sum_of_squares / static_cast<double>(payoffs.count) -
                                    payoffs.mean() * payoffs.mean()));
    return interval.upper - payoffs.mean() <
               stakes.tolerance(stakes.value - payoffs.mean(), stopping, spread) &&
           !(stopping.limit && interval.contains(stakes.value - *stopping.limit));
  };

  Stop ending = Stop::Budget;
  try {
    while (matches.size() < most_matches && ending == Stop::Budget) {
      const std::uint64_t batch = std::max<std::uint64_t>(kLeastBatch, matches.size() / 8);
      for (const Tally& match : play(std::min(batch, most_matches - matches.size()))) {
        matches.push_back(match);
        payoffs += match.payoffs;
        statistics::Sample as_one_draw;
        as_one_draw.add(match.payoffs.mean());
        sequence.add(stakes.dependence == Dependence::None ? match.payoffs : as_one_draw);
      }
      if (matches.size() < most_matches && is_tight()) ending = Stop::Tight;
    }
  } catch (const Cancelled&) {
    if (!stopping.keeps_partial_answer) throw;
    if (matches.empty()) return {};
    ending = Stop::Interrupted;
  }

  Score score = score_of(matches, stakes.dependence, stakes.payoff_range);
  auto& [mean, interval] = score.mean;
  if (ending != Stop::Budget) {
    interval = sequence.interval();
  } else if (stopping.precision > 0) {
    const double widening = statistics::joint_widening(2, std::nullopt);
    interval = {std::lerp(mean, interval.lower, widening),
                std::lerp(mean, interval.upper, widening)};
  }
  // A sum of rewards has no sure range, so the one given is stretched to hold the mean.
  interval = {std::min(mean, std::max(interval.lower, stakes.payoff_range.lower)),
              std::max(mean, std::min(interval.upper, stakes.payoff_range.upper))};
  return {.score = std::move(score), .ending = ending};
}

}  // namespace standoff::arena
