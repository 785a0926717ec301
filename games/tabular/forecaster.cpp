#include "games/tabular/forecaster.hpp"

namespace standoff::tabular {
namespace {

struct Habit {
  /// What a count keeps at each new observation.
  double retention;
  /// How many observations the model that it refines is worth.
  double prior;
};
// These and the rates below were tuned on matches of the duel; results vary little around them.
constexpr std::array<Habit, 6> kHabits{
    {{1, 0}, {1, 4}, {0.97, 2}, {0.7, 0.5}, {0.99, 2}, {0.99, 2}}};

/// How fast trust moves, overall and in one place. A new place starts from the overall trust.
constexpr double kTrustRate = 0.003;
constexpr double kPlaceTrustRate = 0.02;
constexpr double kLeastTrust = 1e-3;

}  // namespace

Forecaster::Forecaster() {
  weights_.fill(1.0 / kModels);
}

std::span<const double> Forecaster::predict(const Situation& situation) {
  const std::size_t actions = situation.equilibrium.size();
  const std::uint64_t place = situation.place << 31U;
  const std::array<std::uint64_t, kModels> keys{0,
                                                place,
                                                place,
                                                place,
                                                place | (situation.last_moves & 0x7FFFFFFFU),
                                                place | static_cast<std::uint32_t>(situation.turn)};
  used_weights_ = &place_weights_.try_emplace(place, weights_).first->second;

  opinions_[0].assign(situation.equilibrium.begin(), situation.equilibrium.end());
  for (std::size_t model = 1; model < kModels; ++model) {
    Counts& counts = *(used_[model] = &counts_[model][keys[model]]);
    counts.resize(actions + 1);
    const double prior = kHabits[model].prior;
    opinions_[model] = opinions_[model == 1 ? 0 : 1];
    for (std::size_t action = 0; action < actions; ++action) {
      double& opinion = opinions_[model][action];
      opinion = (counts[action] + prior * opinion) / (counts.back() + prior);
    }
  }

  blend_.assign(actions, 0);
  for (std::size_t model = 0; model < kModels; ++model) {
    for (std::size_t action = 0; action < actions; ++action) {
      blend_[action] += (*used_weights_)[model] * opinions_[model][action];
    }
  }
  return blend_;
}

double Forecaster::evidence() const {
  double evidence = 0;
  for (std::size_t model = 1; model < kModels; ++model) {
    evidence += (*used_weights_)[model] * used_[model]->back();
  }
  return evidence;
}

void Forecaster::learn(std::size_t action) {
  // A step of expectation maximisation: trust moves towards each model's share of the credit.
  const auto shift = [&](Weights& weights, double rate) {
    Weights credit{};
    double total = 0;
    for (std::size_t model = 0; model < kModels; ++model) {
      total += credit[model] = (weights[model] + kLeastTrust) * opinions_[model][action];
    }
    for (std::size_t model = 0; total > 0 && model < kModels; ++model) {
      weights[model] += rate * (credit[model] / total - weights[model]);
    }
  };
  shift(weights_, kTrustRate);
  shift(*used_weights_, kPlaceTrustRate);

  for (std::size_t model = 1; model < kModels; ++model) {
    Counts& counts = *used_[model];
    for (double& count : counts) count *= kHabits[model].retention;
    ++counts[action];
    ++counts.back();
  }
}

}  // namespace standoff::tabular
