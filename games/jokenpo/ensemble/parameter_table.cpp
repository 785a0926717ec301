#include "games/jokenpo/ensemble/parameter_table.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "solvers/statistics/random.hpp"

namespace standoff::jokenpo {
namespace {

constexpr Range<double> kShare{0, 1};
constexpr Range<double> kSize{0, 1e6};

auto one(double Parameters::* member) {
  return [member](Parameters& parameters) { return std::span(&(parameters.*member), 1); };
}

std::vector<NumberParameter> list_numbers() {
  using P = Parameters;
  constexpr std::array<const char*, kPredictors> kBases{
      "how often the player chose each move",       "what followed the last move",
      "what followed the last two moves",           "what followed the last result",
      "staying after a win, shifting after a loss", "a period of two or three moves",
      "what followed hesitation over a button",     "the time spent over each button"};
  std::vector<NumberParameter> list;
  for (std::size_t at = 0; at < kPredictors; ++at) {
    list.push_back({std::string(kPredictorNames[at]),
                    [at](P& all) { return std::span<double>(all.weights[at]); }, kSize,
                    std::string("weight, by level, of ") + kBases[at]});
  }
  list.insert(
      list.end(),
      {{"epsilon", [](P& all) { return std::span<double>(all.epsilon); }, kShare,
        "chance, by level, of a uniform move"},
       {"tie-threshold",
        one(&P::tie_threshold),
        {0, 2},
        "below this spread of q, it plays in proportion to q"},
       {"level-rounds",
        [](P& all) { return std::span<double>(all.level_rounds); },
        {0, 1000},
        "lifetime rounds from which levels 1, 2 and 3 apply"},
       {"level-win-rate", one(&P::level_win_rate), kShare,
        "above this share of the player's wins, level 3 applies"},
       {"decay", one(&P::decay), kShare, "multiplies the counts in each round"},
       {"freq-start", one(&P::freq_start), kSize, "initial count of freq"},
       {"freq-alpha", one(&P::freq_alpha), kSize, "added to each count of freq when it is read"},
       {"table-start", one(&P::table_start), kSize, "initial count of the other tables"},
       {"table-alpha", one(&P::table_alpha), kSize, "added to each of their counts when read"},
       {"skill-start", one(&P::skill_start), kShare, "each predictor's initial skill"},
       {"skill-rate", one(&P::skill_rate), kShare, "the latest round's share in a skill"},
       {"skill-base", one(&P::skill_base), kSize, "a weight's factor at skill 0"},
       {"skill-gain", one(&P::skill_gain), kSize, "what skill 1 adds to that factor"},
       {"repeat-shift", one(&P::repeat_shift), kSize,
        "after a loss, mass on what beats the last move"},
       {"repeat-stay", one(&P::repeat_stay), kSize, "after a loss, mass on the last move"},
       {"repeat-streak", one(&P::repeat_streak), kSize, "the same, in a streak of two or more"},
       {"repeat-boost", one(&P::repeat_boost), kSize, "repeat's factor when slow after a loss"},
       {"pivot-factor", one(&P::pivot_factor), kSize, "multiplies pivot's weight"},
       {"time-start", one(&P::time_start), kSize, "initial mean decision time, in ms"},
       {"time-rate", one(&P::time_rate), kShare, "the latest round's share in that mean"},
       {"slow-floor", one(&P::slow_floor), kSize, "a slow round takes more than so many ms"},
       {"slow-factor", one(&P::slow_factor), kSize, "and more than so many times the mean"},
       {"switch-threshold", one(&P::switch_threshold), kSize,
        "so many button switches are hesitant"},
       {"path-threshold", one(&P::path_threshold), kSize,
        "a longer pointer path, in px, is hesitant"}});
  return list;
}

/// The page also multiplies ε by a fresh number in each round, and clamps it. The ensemble's
/// chances are linear in ε and nobody sees that number, so playing its mean is the same thing.
double mean_epsilon(double epsilon) {
  constexpr Bounds kFactor{0.95, 1.05};
  constexpr Bounds kAllowed{0.03, 0.6};
  const Bounds drawn{epsilon * kFactor.lower, epsilon * kFactor.upper};
  if (drawn.upper <= kAllowed.lower) return kAllowed.lower;
  const auto integral_up_to = [&](double x) {
    const double clamped = std::clamp(x, kAllowed.lower, kAllowed.upper);
    return clamped * (x - clamped / 2);
  };
  return (integral_up_to(drawn.upper) - integral_up_to(drawn.lower)) / drawn.width();
}

}  // namespace

std::span<const NumberParameter> number_parameters() {
  static const std::vector<NumberParameter> kNumbers = list_numbers();
  return kNumbers;
}

std::span<const SwitchParameter> switch_parameters() {
  using P = Parameters;
  static const std::vector<SwitchParameter> kSwitches{
      {"decay-all-rows", &P::decays_all_rows, "markov2 and pivot decay every row, not just one"},
      {"credit-first-round", &P::credits_first_round,
       "post takes the first round to follow a draw"},
      {"round-time", &P::rounds_time, "the mean decision time is rounded to whole ms"},
      {"retest-hesitancy", &P::retests_hesitancy, "pivot learns by hesitancy at the updated mean"}};
  return kSwitches;
}

Parameters jittered(Parameters parameters, std::uint32_t day) {
  statistics::Random random({.seed = day});
  const auto between = [&](double least, double most) {
    return least + (most - least) * random.uniform();
  };
  constexpr Parameters kNominal = Parameters::of(Preset::Deployed);
  const auto vary = [&](double Parameters::* member, double least, double most) {
    parameters.*member *= between(least, most) / kNominal.*member;
  };

  for (PerLevel& weights : parameters.weights) {
    const double of_weight = between(0.85, 1.15);
    const double of_skill = between(0.92, 1.08);
    for (double& weight : weights) weight *= of_weight * of_skill;
  }
  constexpr std::array<Bounds, kLevels> kEpsilons{
      {{0.26, 0.34}, {0.16, 0.24}, {0.10, 0.16}, {0.06, 0.10}}};
  const double daily = between(0.9, 1.1);
  for (std::size_t level = 0; level < kLevels; ++level) {
    const double drawn = between(kEpsilons[level].lower, kEpsilons[level].upper);
    double& epsilon = parameters.epsilon[level];
    epsilon = mean_epsilon(epsilon / kNominal.epsilon[level] * drawn * daily);
  }
  vary(&Parameters::tie_threshold, 0.035, 0.085);
  vary(&Parameters::repeat_boost, 1.4, 1.9);
  vary(&Parameters::decay, 0.90, 0.96);
  parameters.decay = std::min(parameters.decay, 1.0);
  const double pace = between(630, 770) / kNominal.slow_floor;
  parameters.slow_floor = std::round(parameters.slow_floor * pace);
  parameters.time_start = std::round(parameters.time_start * pace);
  vary(&Parameters::slow_factor, 1.15, 1.40);
  vary(&Parameters::path_threshold, 680, 960);
  vary(&Parameters::pivot_factor, 1.05, 1.25);
  return parameters;
}

}  // namespace standoff::jokenpo
