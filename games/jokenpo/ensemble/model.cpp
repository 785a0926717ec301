// Exact ties decide moves, so the arithmetic keeps the order in which the model is specified.
#include "games/jokenpo/ensemble/model.hpp"

#include <cmath>

#include "games/jokenpo/guard.hpp"

namespace standoff::jokenpo {
namespace {

Row normalised(const Row& row) {
  constexpr double kNothing = 1e-9;
  const double sum = row.sum();
  return sum <= kNothing ? Row(kUniform) : row / sum;
}

Row read_row(const Row& counts, double alpha) {
  return normalised(counts + Row::all(alpha));
}

template <std::size_t Rows>
void decay_rows(std::array<Row, Rows>& table, double factor) {
  for (Row& row : table) row = row * factor;
}

void credit(Row& row, Move move) {
  row = row + Row::only(move);
}

bool is_slow(const Parameters& parameters, double mean_time_ms, const Signals& signals) {
  return signals.decision_ms >
         std::max(parameters.slow_floor, parameters.slow_factor * mean_time_ms);
}

bool is_hesitant(const Parameters& parameters, double mean_time_ms, const Signals& signals) {
  return is_slow(parameters, mean_time_ms, signals) ||
         signals.switches >= parameters.switch_threshold ||
         signals.path_px > parameters.path_threshold;
}

/// The page lists its buttons as scissors, rock, paper, and ties go to the first.
std::size_t favourite_of(const Signals& signals) {
  const auto [rock, paper, scissors] = signals.hover_ms;
  return index_of(beaten_by(largest_of({scissors, rock, paper})));
}

std::size_t last_two_moves(const ModelState& state) {
  return 3 * index_of(state.recent[1]) + index_of(state.recent[0]);
}

Row guess_repeat(const Parameters& parameters, const ModelState& state) {
  const Move last = state.recent[0];
  if (state.last_result != Result::Loss) return Row::only(last);
  const double stay = state.streak >= 2 ? parameters.repeat_streak : parameters.repeat_stay;
  return normalised(Row::only(last) * stay + Row::only(beat(last)) * parameters.repeat_shift);
}

/// The move that continues a period of three, or else of two.
std::optional<Move> guess_ngram(const ModelState& state) {
  const RecentMoves x = state.recent;
  if (x.has_period(3) && state.rounds >= 6) return x[2];
  if (x.has_period(2) && state.rounds >= 4 && x[0] != x[1]) return x[1];
  return std::nullopt;
}

/// Each of the ensemble's moves scores the chance of the move that it defeats.
void choose_reply(const Parameters& parameters, Forecast& forecast) {
  const PerMove scores{forecast.q[2], forecast.q[0], forecast.q[1]};
  const Move best = largest_of(scores);
  const double lowest = std::min(std::min(scores[0], scores[1]), scores[2]);
  forecast.is_tie = scores[index_of(best)] - lowest < parameters.tie_threshold;
  const Row greedy = forecast.is_tie ? Row(scores) : Row::only(best);
  forecast.mix = (Row::all(forecast.epsilon / 3) + greedy * (1 - forecast.epsilon)).numbers();
}

template <std::size_t Rows>
void count_in(std::array<Row, Rows>& table, std::size_t row, Move move,
              const Parameters& parameters) {
  if (parameters.decays_all_rows) {
    decay_rows(table, parameters.decay);
  } else {
    table[row] = table[row] * parameters.decay;
  }
  credit(table[row], move);
}

void learn_counts(const Parameters& parameters, Move move, ModelState& state) {
  state.freq = state.freq * parameters.decay + Row::only(move);
  decay_rows(state.markov1, parameters.decay);
  if (state.rounds >= 1) credit(state.markov1[index_of(state.recent[0])], move);
  if (state.rounds >= 2) count_in(state.markov2, last_two_moves(state), move, parameters);
  decay_rows(state.post, parameters.decay);
  if (state.rounds >= 1 || parameters.credits_first_round) {
    credit(state.post[index_of(state.last_result)], move);
  }
}

void learn_signals(const Parameters& parameters, const Forecast& forecast, Move move,
                   ModelState& state) {
  const Signals& signals = forecast.signals;
  state.mean_time_ms =
      (1 - parameters.time_rate) * state.mean_time_ms + parameters.time_rate * signals.decision_ms;
  if (parameters.rounds_time) state.mean_time_ms = std::floor(state.mean_time_ms + 0.5);
  if (parameters.retests_hesitancy ? is_hesitant(parameters, state.mean_time_ms, signals)
                                   : forecast.present[index_of(Predictor::Pivot)]) {
    count_in(state.pivot, favourite_of(signals), move, parameters);
  }
}

}  // namespace

ModelState ModelState::fresh(const Parameters& parameters) {
  ModelState state;
  state.freq = Row::all(parameters.freq_start);
  const Row row = Row::all(parameters.table_start);
  state.markov1.fill(row);
  state.markov2.fill(row);
  state.post.fill(row);
  state.pivot.fill(row);
  state.skills.fill(parameters.skill_start);
  state.mean_time_ms = parameters.time_start;
  return state;
}

PerPredictor Forecast::shares() const {
  PerPredictor shares{};
  double sum = 0;
  for (std::size_t at = 0; at < kPredictors; ++at) {
    if (present[at]) sum += shares[at] = weights[at];
  }
  for (double& share : shares) share = sum > 0 ? share / sum : 0;
  return shares;
}

Forecast Ensemble::forecast(const Signals& signals) const {
  const Parameters& parameters = *parameters_;
  Forecast forecast;
  forecast.present = {};
  Row sum = Row::all(0);
  const auto hear = [&](Predictor predictor, const Row& guess, double factor = 1) {
    const std::size_t at = index_of(predictor);
    const double weight = parameters.weights[at][state_.level] * factor *
                          (parameters.skill_base + parameters.skill_gain * state_.skills[at]);
    forecast.guesses[at] = guess;
    forecast.weights[at] = weight;
    forecast.present[at] = true;
    sum = sum + guess * weight;
  };

  const double alpha = parameters.table_alpha;
  hear(Predictor::Freq, read_row(state_.freq, parameters.freq_alpha));
  if (state_.rounds >= 1) {
    hear(Predictor::Markov1, read_row(state_.markov1[index_of(state_.recent[0])], alpha));
    if (state_.rounds >= 2) {
      hear(Predictor::Markov2, read_row(state_.markov2[last_two_moves(state_)], alpha));
    }
    hear(Predictor::Post, read_row(state_.post[index_of(state_.last_result)], alpha));
    const bool broods =
        is_slow(parameters, state_.mean_time_ms, signals) && state_.last_result == Result::Loss;
    hear(Predictor::Repeat, guess_repeat(parameters, state_), broods ? parameters.repeat_boost : 1);
  }
  if (const std::optional<Move> next = guess_ngram(state_))
    hear(Predictor::Ngram, Row::only(*next));
  if (is_hesitant(parameters, state_.mean_time_ms, signals)) {
    hear(Predictor::Pivot, read_row(state_.pivot[favourite_of(signals)], alpha),
         parameters.pivot_factor);
  } else if (signals.hover_ms[0] + signals.hover_ms[1] + signals.hover_ms[2] > 0) {
    hear(Predictor::Hover, normalised(Row(signals.hover_ms)));
  }

  forecast.q = normalised(sum).numbers();
  forecast.epsilon = parameters.epsilon[state_.level];
  forecast.signals = signals;
  choose_reply(parameters, forecast);
  if (bank_ < 1) forecast.mix = guarded(forecast.mix, bank_);
  if (left_ > 0)
    forecast.mix = within_bank(forecast.mix,
                               chances_->swing(left_, lead_).most_against(forecast.mix), win_bank_);
  return forecast;
}

void Ensemble::learn(const Forecast& forecast, Move move, Result result) {
  const Parameters& parameters = *parameters_;
  learn_counts(parameters, move, state_);
  learn_signals(parameters, forecast, move, state_);
  const double rate = parameters.skill_rate;
  for (std::size_t at = 0; at < kPredictors; ++at) {
    if (!forecast.present[at]) continue;
    const double chance_given = (forecast.guesses[at] * Row::only(move)).sum();
    state_.skills[at] = (1 - rate) * state_.skills[at] + rate * chance_given;
  }

  state_.streak = move == state_.recent[0] ? state_.streak + 1 : 1;
  state_.recent.push(move);
  state_.last_result = result;
  state_.rounds += 1;
  state_.wins += result == Result::Win ? 1 : 0;
  state_.level = parameters.level_after(state_.rounds, state_.wins);
  bank_ = bank_after(bank_, forecast.mix, move);
  if (left_ == 0) return;
  win_bank_ = std::max(0.0, win_bank_ - chances_->swing(left_, lead_).of(move, forecast.mix));
  --left_;
  lead_ += payoff_of(result);
}

}  // namespace standoff::jokenpo
