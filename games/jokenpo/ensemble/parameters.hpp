// Every number and rule of the ensemble. The defaults are the preset `described`; docs/jokenpo.md
// says what each one does.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "solvers/vocabulary.hpp"

namespace standoff::jokenpo {

enum class Predictor : std::uint8_t { Freq, Markov1, Markov2, Post, Repeat, Ngram, Pivot, Hover };
inline constexpr std::size_t kPredictors = 8;
inline constexpr std::array<std::string_view, kPredictors> kPredictorNames{
    "freq", "markov1", "markov2", "post", "repeat", "ngram", "pivot", "hover"};

constexpr std::size_t index_of(Predictor predictor) {
  return static_cast<std::size_t>(predictor);
}

inline constexpr std::size_t kLevels = 4;
using PerLevel = std::array<double, kLevels>;
using PerPredictor = std::array<double, kPredictors>;

/// As the author describes the model, and as the page runs it.
enum class Preset : std::uint8_t { Described, Deployed };
inline constexpr std::array<std::string_view, 2> kPresetNames{"described", "deployed"};

struct Parameters {
  std::array<PerLevel, kPredictors> weights{{{0.30, 0.25, 0.20, 0.15},
                                             {0, 0.30, 0.25, 0.20},
                                             {0, 0, 0.20, 0.25},
                                             {0, 0.15, 0.10, 0.10},
                                             {0, 0, 0.15, 0.20},
                                             {0, 0, 0.10, 0.15},
                                             {0, 0, 0.10, 0.12},
                                             {0.20, 0.20, 0.10, 0.08}}};
  PerLevel epsilon{0.30, 0.20, 0.12, 0.08};
  double tie_threshold = 0.05;

  /// The lifetime rounds from which levels 1, 2 and 3 apply.
  std::array<double, kLevels - 1> level_rounds{5, 15, 40};
  double level_win_rate = 0.6;

  double decay = 0.92;
  double freq_start = 1;
  double freq_alpha = 0;
  double table_start = 0;
  double table_alpha = 1;

  double skill_start = 0.5;
  double skill_rate = 0.15;
  double skill_base = 0.6;
  double skill_gain = 1.6;

  double repeat_shift = 0.6;
  double repeat_stay = 0.4;
  double repeat_streak = 1.5;
  double repeat_boost = 1.6;
  double pivot_factor = 1;

  double time_start = 700;
  double time_rate = 0.1;
  double slow_floor = 700;
  double slow_factor = 1.25;
  double switch_threshold = 3;
  double path_threshold = 800;

  bool decays_all_rows = true;
  bool credits_first_round = false;
  bool rounds_time = false;
  bool retests_hesitancy = false;

  /// See guard.hpp.
  double budget = kInfinity;
  double win_budget = kInfinity;

  bool operator==(const Parameters&) const = default;

  static constexpr Parameters of(Preset preset) {
    Parameters parameters;
    if (preset == Preset::Described) return parameters;
    parameters.weights[index_of(Predictor::Repeat)][1] = 0.10;
    parameters.weights[index_of(Predictor::Ngram)][1] = 0.05;
    parameters.weights[index_of(Predictor::Pivot)][1] = 0.05;
    parameters.table_start = 1;
    parameters.table_alpha = 0;
    parameters.repeat_streak = 0.9;
    parameters.pivot_factor = 1.2;
    parameters.decays_all_rows = false;
    parameters.credits_first_round = true;
    parameters.rounds_time = true;
    parameters.retests_hesitancy = true;
    return parameters;
  }

  /// After so many lifetime rounds, above 0, of which the player won so many.
  [[nodiscard]] constexpr std::uint8_t level_after(std::int64_t rounds, std::int64_t wins) const {
    const auto count = static_cast<double>(rounds);
    if (count >= level_rounds[2] || static_cast<double>(wins) / count > level_win_rate) return 3;
    return count >= level_rounds[1] ? 2 : count >= level_rounds[0] ? 1 : 0;
  }
};

}  // namespace standoff::jokenpo
