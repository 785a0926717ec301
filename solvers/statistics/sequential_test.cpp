#include "solvers/statistics/sequential_test.hpp"

#include <algorithm>
#include <cmath>

namespace standoff::statistics {
namespace {

constexpr double kWinningWealth = 40;

/// Shares of the largest stake that cannot go broke. Bold ones win soon if the effect is large,
/// cautious ones if it is small against the noise.
constexpr std::array kShares{0.99, 0.9, 0.7, 0.45, 0.25, 0.12, 0.05, 0.02};

}  // namespace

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
