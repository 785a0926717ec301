// A number for each item as a sum of effects, which lets items with little evidence borrow from
// their likes.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace standoff::statistics {

/// One way to sort the items into classes, each of which has an effect.
struct Factor {
  /// By item.
  std::vector<std::size_t> classes;
  /// How large an effect is expected to be, as a standard deviation.
  double spread = 1;
};

/// Ridge regression by backfitting (Hastie and Tibshirani, "Generalized Additive Models", 1990).
class AdditiveModel {
 public:
  /// Each item starts at its base, which the effects are added to.
  AdditiveModel(std::vector<double> bases, std::vector<Factor> factors);

  [[nodiscard]] std::span<const double> values() const { return values_; }

  /// Takes a Newton step. By item, `scores` are the slopes of the log-likelihood at the present
  /// values, and `information` its curvatures. No effect moves by more than `longest`.
  void improve(std::vector<double> scores, std::span<const double> information, double longest);

 private:
  std::vector<double> values_;
  std::vector<Factor> factors_;
  /// By factor and class.
  std::vector<std::vector<double>> effects_;
};

}  // namespace standoff::statistics
