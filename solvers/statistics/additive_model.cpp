#include "solvers/statistics/additive_model.hpp"

#include <algorithm>

namespace standoff::statistics {

AdditiveModel::AdditiveModel(std::vector<double> bases, std::vector<Factor> factors)
    : values_(std::move(bases)), factors_(std::move(factors)) {
  for (const Factor& factor : factors_) effects_.emplace_back(std::ranges::max(factor.classes) + 1);
}

void AdditiveModel::improve(std::vector<double> scores, std::span<const double> information,
                            double longest) {
  constexpr int kSweeps = 10;
  const std::vector<std::vector<double>> before = effects_;
  for (int sweep = 0; sweep < kSweeps; ++sweep) {
    for (std::size_t index = 0; index < factors_.size(); ++index) {
      const auto& [classes, spread] = factors_[index];
      std::vector<double>& effects = effects_[index];
      std::vector<double> steps(effects.size());
      std::vector<double> weights(effects.size());
      for (std::size_t item = 0; item < values_.size(); ++item) {
        steps[classes[item]] += scores[item];
        weights[classes[item]] += information[item];
      }
      const double prior = 1 / (spread * spread);
      for (std::size_t kind = 0; kind < effects.size(); ++kind) {
        const double effect =
            std::clamp((steps[kind] + weights[kind] * effects[kind]) / (weights[kind] + prior),
                       before[index][kind] - longest, before[index][kind] + longest);
        steps[kind] = effect - effects[kind];
        effects[kind] = effect;
      }
      for (std::size_t item = 0; item < values_.size(); ++item) {
        values_[item] += steps[classes[item]];
        scores[item] -= information[item] * steps[classes[item]];
      }
    }
  }
}

}  // namespace standoff::statistics
