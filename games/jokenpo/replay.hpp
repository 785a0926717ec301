// What the ensemble makes of recorded play.
#pragma once

#include "games/jokenpo/ensemble/options.hpp"
#include "games/jokenpo/files/record.hpp"
#include "solvers/statistics/intervals.hpp"

namespace standoff::jokenpo {

/// The ensemble's view of a round, before the player's move.
struct Prediction {
  int level = 0;
  double epsilon = 0;
  Mix q{};
  Mix mix{};
  /// Each predictor's share of the weight.
  PerPredictor weights{};
  /// The ensemble's expected payoff, given the move that the player then made.
  double gain = 0;

  static Prediction of(const Ensemble& model, const Forecast& forecast, Move player);
};

struct ReplayedRound {
  /// Among the record's games.
  std::size_t game = 0;
  std::int64_t number = 0;
  Move player = Move::Rock;
  /// As recorded, or else drawn from the ensemble's chances.
  Move opponent = Move::Rock;
  Signals signals{};
  Prediction prediction{};
};

/// Sums over the rounds in which a predictor was present.
struct Accuracy {
  std::uint64_t rounds = 0;
  /// Its likeliest move was played. Moves that tie share the credit.
  double hits = 0;
  /// What it gave the move that was played.
  double chances = 0;

  [[nodiscard]] double hit_rate() const { return hits / static_cast<double>(rounds); }
  [[nodiscard]] double mean_chance() const { return chances / static_cast<double>(rounds); }
};

struct Replay {
  std::string source;
  std::vector<std::string> games{};
  std::vector<ReplayedRound> rounds{};
  std::array<Accuracy, kPredictors> predictors{};
  /// Of the weighted guess.
  Accuracy ensemble{};
  /// The ensemble's expected payoff over all rounds.
  double gain = 0;
  /// The interval takes the games for a sample of players; with one game it is unknown.
  statistics::Estimate gain_per_round{};
  /// The share of the whole games of `rules.rounds` rounds that the ensemble won, likewise.
  statistics::Estimate win_rate{};
  /// The ensemble drew moves of its own, so the results depend on the seed.
  bool draws_moves = false;
  /// The largest difference from the predictions in the record, if it has any.
  std::optional<double> largest_difference{};
  /// The first round that differs by more than rounding.
  std::optional<std::size_t> first_difference{};
};

/// Each recorded game meets a model of its own, whose bank is reset every `rules.rounds` rounds.
Replay replay(const Record& record, const Target& target, const Rules& rules, std::uint64_t seed);

/// These throw an InputError if the record has no such game, or no moves of the opponent.
void keep_only_game(Record& record, const std::string& name);
void swap_sides(Record& record);
void follow_opponent(Record& record);

}  // namespace standoff::jokenpo
