// 95% confidence intervals for the mean of payoffs within a known range.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "solvers/vocabulary.hpp"

namespace standoff::statistics {

struct Sample {
  std::uint64_t count = 0;
  double sum = 0;
  double sum_of_squares = 0;

  void add(double x) { *this += {1, x, x * x}; }
  Sample& operator+=(const Sample& more) {
    count += more.count;
    sum += more.sum;
    sum_of_squares += more.sum_of_squares;
    return *this;
  }
  [[nodiscard]] double mean() const { return sum / static_cast<double>(count); }
};

struct Estimate {
  double value = 0;
  /// 95%.
  Bounds interval;

  /// Subtracting from 0 never gives a negative zero.
  Estimate operator-() const { return {0 - value, {0 - interval.upper, 0 - interval.lower}}; }
};

/// Of independent estimates. The distances to their intervals' ends add in quadrature (Zou and
/// Donner, "Construction of confidence limits about effect measures", 2008).
class WeightedSum {
 public:
  void add(double weight, const Estimate& term);
  [[nodiscard]] Estimate estimate() const;

 private:
  double sum_ = 0;
  double squares_below_ = 0;
  double squares_above_ = 0;
};

Estimate average(std::span<const Estimate> estimates);

/// For independent draws. Imagined draws at both ends of the range keep it honest when all real
/// ones agree (Agresti and Coull, "Approximate is better than 'exact'", 1998).
Bounds independent_interval(const Sample& sample, Bounds range);

/// For two or more independent draws that are about normal, such as means, with no known range.
Bounds student_interval(const Sample& sample);

/// For two or more independent groups of equal size, within which draws may depend on each other:
/// Student's t on the groups' means, and never narrower than if all draws were independent.
Bounds grouped_interval(std::span<const Sample> groups, Bounds range);

/// For one or more independent groups of equal size, of which a few may be unlike the rest. The
/// groups' means are taken as the draws, so a kind of group that was never seen is allowed for.
Bounds erratic_interval(std::span<const Sample> groups, Bounds range);

/// For one run of draws with any dependence, by the Azuma-Hoeffding inequality. It covers the mean
/// of what each draw could be expected to give, given those before it; not the mean over all runs.
Bounds martingale_interval(const Sample& sample, Bounds range);

/// How many times as wide each of `intervals` must be for all to hold together, by Bonferroni's
/// inequality. Give `groups` for one that rests on Student's t.
double joint_widening(std::size_t intervals, std::optional<std::size_t> groups);

/// The chance of an event seen so many times in independent trials (Clopper and Pearson, 1934).
Bounds chance_interval(std::uint64_t successes, std::uint64_t trials);

/// An interval for the mean of independent draws within a range that holds at all times together,
/// and so however the stopping time is chosen. It is the empirical Bernstein sequence of
/// Waudby-Smith and Ramdas ("Estimating means of bounded random variables by betting", 2024).
class ConfidenceSequence {
 public:
  /// `tail` is the chance that one end is ever wrong.
  ConfidenceSequence(Bounds range, double tail);

  void add(const Sample& draws);
  [[nodiscard]] Bounds interval() const;

 private:
  Bounds range_;
  double evidence_;
  // The rest is on a scale where the range is 0 to 1.
  /// It starts with one imagined draw that is as uncertain as can be.
  Sample seen_{.count = 1, .sum = 0.5, .sum_of_squares = 0.5};
  double stakes_ = 0;
  double staked_sum_ = 0;
  double penalty_ = 0;
};

// A test of the sign of a mean that may be looked at after every observation.
//
// It is a mixture of sequential probability ratio tests, in betting form: a gambler who stakes a
// fixed share on "the mean exceeds m" cannot expect to gain unless it does, so by Ville's
// inequality reaches 40 times the stake with chance at most 1/40. Nothing is assumed but
// independent observations within a range (Waudby-Smith and Ramdas, as above).

enum class Sign : std::uint8_t { Undecided, Positive, Negative, WithinMargin };

class SequentialTest {
 public:
  /// Zero, and `margin` either side of it, must lie inside `range`.
  SequentialTest(Bounds range, double margin);

  void add(double observation);

  /// Each verdict is wrong with chance at most 2.5%, whenever it is asked for.
  [[nodiscard]] Sign verdict() const;

  /// A 95% interval for the mean that stays valid however the stopping time was chosen.
  [[nodiscard]] Bounds interval() const;

 private:
  /// The bets that the mean lies beyond `mean`, in `direction` +1 or -1.
  class Gambler {
   public:
    Gambler(double mean, double direction, Bounds range);
    void add(double observation);
    [[nodiscard]] bool has_won() const;

   private:
    double mean_;
    double scale_;
    std::array<double, 8> log_wealth_{};
  };

  [[nodiscard]] double interval_end(double direction) const;

  Bounds range_;
  Gambler positive_;
  Gambler negative_;
  Gambler above_margin_below_zero_;
  Gambler below_margin_above_zero_;
  std::vector<double> observations_;
};

}  // namespace standoff::statistics
