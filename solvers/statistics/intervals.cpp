#include "solvers/statistics/intervals.hpp"

#include <boost/math/distributions/students_t.hpp>
#include <boost/math/special_functions/beta.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace standoff::statistics {
namespace {

/// The chance of missing on each side, and the normal quantile that goes with it.
constexpr double kTail = 0.025;
constexpr double kZ = 1.959963984540054;

Bounds around(double centre, double radius, Bounds range) {
  return {std::max(range.lower, centre - radius), std::min(range.upper, centre + radius)};
}

Bounds hull(Bounds a, Bounds b) {
  return {std::min(a.lower, b.lower), std::max(a.upper, b.upper)};
}

/// A sum of rewards has no sure range, so the one given is stretched to hold the mean.
Bounds with_mean(Bounds range, const Sample& sample) {
  return hull(range, {sample.mean(), sample.mean()});
}

constexpr double kWinningWealth = 40;

/// Shares of the largest stake that cannot go broke. Bold ones win soon if the effect is large,
/// cautious ones if it is small against the noise.
constexpr std::array kShares{0.99, 0.9, 0.7, 0.45, 0.25, 0.12, 0.05, 0.02};

}  // namespace

void WeightedSum::add(double weight, const Estimate& term) {
  const double down = weight * (term.interval.lower - term.value);
  const double up = weight * (term.interval.upper - term.value);
  sum_ += weight * term.value;
  squares_below_ += weight > 0 ? down * down : up * up;
  squares_above_ += weight > 0 ? up * up : down * down;
}

Estimate WeightedSum::estimate() const {
  return {sum_, {sum_ - std::sqrt(squares_below_), sum_ + std::sqrt(squares_above_)}};
}

Estimate average(std::span<const Estimate> estimates) {
  WeightedSum sum;
  for (const Estimate& term : estimates) sum.add(1 / static_cast<double>(estimates.size()), term);
  return sum.estimate();
}

Bounds independent_interval(const Sample& sample, Bounds range) {
  constexpr double kAtEachEnd = kZ * kZ / 2;
  range = with_mean(range, sample);
  const double count = static_cast<double>(sample.count) + 2 * kAtEachEnd;
  const double mean = (sample.sum + kAtEachEnd * (range.lower + range.upper)) / count;
  const double squares =
      sample.sum_of_squares + kAtEachEnd * (range.lower * range.lower + range.upper * range.upper);
  const double variance = std::max(0.0, squares / count - mean * mean);
  return with_mean(around(mean, kZ * std::sqrt(variance / count), range), sample);
}

Bounds student_interval(const Sample& sample) {
  const auto count = static_cast<double>(sample.count);
  const double squares = std::max(0.0, sample.sum_of_squares - sample.sum * sample.mean());
  const double t = quantile(boost::math::students_t(count - 1), 1 - kTail);
  return around(sample.mean(), t * std::sqrt(squares / (count - 1) / count), {});
}

Bounds grouped_interval(std::span<const Sample> groups, Bounds range) {
  Sample all;
  Sample means;
  for (const Sample& group : groups) {
    all += group;
    means.add(group.mean());
  }
  return hull(around(all.mean(), student_interval(means).width() / 2, with_mean(range, all)),
              independent_interval(all, range));
}

Bounds erratic_interval(std::span<const Sample> groups, Bounds range) {
  Sample means;
  for (const Sample& group : groups) means.add(group.mean());
  // Half a group's weight more on each side corrects for continuity, which few groups need.
  const Bounds plain = independent_interval(means, range);
  const double margin = range.width() / (2 * static_cast<double>(means.count));
  const Bounds corrected =
      around(plain.middle(), plain.width() / 2 + margin, with_mean(range, means));
  return groups.size() > 1 ? hull(corrected, grouped_interval(groups, range)) : corrected;
}

Bounds martingale_interval(const Sample& sample, Bounds range) {
  const double share = std::sqrt(-std::log(kTail) / (2 * static_cast<double>(sample.count)));
  return around(sample.mean(), share * range.width(), with_mean(range, sample));
}

double joint_widening(std::size_t intervals, std::optional<std::size_t> groups) {
  const boost::math::students_t spread(groups ? static_cast<double>(*groups - 1)
                                              : std::numeric_limits<double>::infinity());
  return quantile(spread, kTail / static_cast<double>(intervals)) / quantile(spread, kTail);
}

Bounds chance_interval(std::uint64_t successes, std::uint64_t trials) {
  const auto hits = static_cast<double>(successes);
  const auto misses = static_cast<double>(trials - successes);
  return {successes == 0 ? 0 : boost::math::ibeta_inv(hits, misses + 1, kTail),
          successes == trials ? 1 : boost::math::ibeta_inv(hits + 1, misses, 1 - kTail)};
}

ConfidenceSequence::ConfidenceSequence(Bounds range, double tail)
    : range_(range), evidence_(-std::log(tail)) {}

void ConfidenceSequence::add(const Sample& draws) {
  constexpr double kBoldestStake = 0.95;
  const auto count = static_cast<double>(draws.count);
  const double width = range_.width() > 0 ? range_.width() : 1;
  const double sum = (draws.sum - count * range_.lower) / width;
  const double spread = std::max(0.0, draws.sum_of_squares - draws.sum * draws.mean());
  const Sample scaled{draws.count, sum, spread / (width * width) + sum * sum / count};

  // The stake depends on earlier draws alone. It is the one that would soonest reach the radius
  // that twice as many draws allow.
  const double mean = seen_.mean();
  const double variance =
      std::max(0.0, seen_.sum_of_squares / static_cast<double>(seen_.count) - mean * mean);
  const double rate = evidence_ / static_cast<double>(2 * (seen_.count + draws.count));
  const double radius = std::sqrt(2 * rate * variance) + rate;
  const double stake = std::min(kBoldestStake, radius / (radius + variance));

  stakes_ += stake * count;
  staked_sum_ += stake * sum;
  penalty_ +=
      (-std::log1p(-stake) - stake) * (scaled.sum_of_squares - mean * (2 * sum - count * mean));
  seen_ += scaled;
}

Bounds ConfidenceSequence::interval() const {
  if (stakes_ == 0) return range_;
  return around(range_.lower + range_.width() * staked_sum_ / stakes_,
                range_.width() * (evidence_ + penalty_) / stakes_, {});
}

SequentialTest::Gambler::Gambler(double mean, double direction, Bounds range)
    : mean_(mean), scale_(1 / (mean - (direction > 0 ? range.lower : range.upper))) {}

void SequentialTest::Gambler::add(double observation) {
  for (std::size_t bet = 0; bet < kShares.size(); ++bet) {
    log_wealth_[bet] += std::log1p(kShares[bet] * scale_ * (observation - mean_));
  }
}

bool SequentialTest::Gambler::has_won() const {
  double wealth = 0;
  for (const double logarithm : log_wealth_) wealth += std::exp(logarithm) / kShares.size();
  return wealth >= kWinningWealth;
}

SequentialTest::SequentialTest(Bounds range, double margin)
    : range_(range),
      positive_(0, 1, range),
      negative_(0, -1, range),
      above_margin_below_zero_(-margin, 1, range),
      below_margin_above_zero_(margin, -1, range) {}

void SequentialTest::add(double observation) {
  // A bet on a draw outside the range could lose more than the gambler has.
  observation = std::clamp(observation, range_.lower, range_.upper);
  observations_.push_back(observation);
  for (Gambler* gambler :
       {&positive_, &negative_, &above_margin_below_zero_, &below_margin_above_zero_}) {
    gambler->add(observation);
  }
}

Sign SequentialTest::verdict() const {
  if (positive_.has_won()) return Sign::Positive;
  if (negative_.has_won()) return Sign::Negative;
  return above_margin_below_zero_.has_won() && below_margin_above_zero_.has_won()
             ? Sign::WithinMargin
             : Sign::Undecided;
}

Bounds SequentialTest::interval() const {
  return {interval_end(1), interval_end(-1)};
}

// Wealth falls as the mean that is bet against moves in the bet's direction, so bisect.
double SequentialTest::interval_end(double direction) const {
  constexpr int kSteps = 30;
  double refuted = direction > 0 ? range_.lower : range_.upper;
  double possible = direction > 0 ? range_.upper : range_.lower;
  for (int step = 0; step < kSteps; ++step) {
    const double middle = (refuted + possible) / 2;
    Gambler gambler(middle, direction, range_);
    for (const double observation : observations_) gambler.add(observation);
    (gambler.has_won() ? refuted : possible) = middle;
  }
  return refuted;
}

}  // namespace standoff::statistics
