// A test of the sign of a mean that may be looked at after every observation.
//
// It is a mixture of sequential probability ratio tests, in betting form: a gambler who stakes a
// fixed share on "the mean exceeds m" cannot expect to gain unless it does, so by Ville's
// inequality reaches 40 times the stake with chance at most 1/40. Nothing is assumed but
// independent observations within a range (Waudby-Smith and Ramdas, "Estimating means of bounded
// random variables by betting", 2024).
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "solvers/vocabulary.hpp"

namespace standoff::statistics {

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
