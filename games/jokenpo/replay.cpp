#include "games/jokenpo/replay.hpp"

#include <cmath>

#include "games/common/files.hpp"
#include "games/common/input_error.hpp"
#include "solvers/statistics/intervals.hpp"

namespace standoff::jokenpo {
namespace {

void judge(Accuracy& accuracy, const Mix& guess, Move played) {
  const double most = std::ranges::max(guess);
  const double given = guess[index_of(played)];
  accuracy.rounds += 1;
  accuracy.hits += given == most ? 1.0 / static_cast<double>(std::ranges::count(guess, most)) : 0;
  accuracy.chances += given;
}

void compare(const Prediction& prediction, const TracedForecast& traced, Replay& replay) {
  constexpr double kRounding = 1e-9;
  double largest = std::max(std::abs(prediction.level - traced.level),
                            std::abs(prediction.epsilon - traced.epsilon));
  for (std::size_t move = 0; move < 3; ++move) {
    largest = std::max({largest, std::abs(prediction.q[move] - traced.q[move]),
                        std::abs(prediction.mix[move] - traced.mix[move])});
  }
  replay.largest_difference = std::max(largest, replay.largest_difference.value_or(0));
  if (largest > kRounding && !replay.first_difference)
    replay.first_difference = replay.rounds.size();
}

/// Returns the ensemble's expected payoffs.
statistics::Sample replay_game(const RecordedGame& game, Ensemble model, const Rules& rules,
                               Random random, Replay& replay) {
  statistics::Sample gains;
  for (const RecordedRound& round : game.rounds) {
    if (gains.count % static_cast<std::uint64_t>(rules.rounds) == 0) model.begin_game();
    const Forecast forecast = model.forecast(round.signals);
    const Prediction prediction = Prediction::of(model, forecast, round.player);
    for (std::size_t at = 0; at < kPredictors; ++at) {
      if (forecast.present[at])
        judge(replay.predictors[at], forecast.guesses[at].numbers(), round.player);
    }
    judge(replay.ensemble, forecast.q, round.player);
    if (const auto& traced = round.traced) compare(prediction, *traced, replay);

    const Move own = draw(forecast.mix, random.uniform());
    const Move opponent = replay.draws_moves ? own : round.opponent.value_or(own);
    replay.rounds.push_back(
        {replay.games.size(), round.number, round.player, opponent, round.signals, prediction});
    gains.add(prediction.gain);
    model.learn(forecast, round.player, result_of(round.player, opponent));
  }
  replay.games.push_back(game.name);
  return gains;
}

/// Adds 1 for each whole game among the rounds that the ensemble won, and 0 for each other.
statistics::Sample count_wins(std::span<const ReplayedRound> rounds, std::size_t length) {
  statistics::Sample wins;
  for (; rounds.size() >= length; rounds = rounds.subspan(length)) {
    int lead = 0;
    for (const ReplayedRound& round : rounds.first(length))
      lead += payoff_of(result_of(round.opponent, round.player));
    wins.add(lead > 0 ? 1 : 0);
  }
  return wins;
}

}  // namespace

Prediction Prediction::of(const Ensemble& model, const Forecast& forecast, Move player) {
  return {model.state().level, forecast.epsilon,  forecast.q,
          forecast.mix,        forecast.shares(), 0 - gain_of(player, forecast.mix)};
}

Replay replay(const Record& record, const Target& target, const Rules& rules, std::uint64_t seed) {
  Replay result{.source = record.source, .draws_moves = !record.follows_opponent};
  std::vector<statistics::Sample> games;
  std::vector<statistics::Sample> wins;
  statistics::Sample all_wins;
  for (const RecordedGame& game : record.games) {
    // Named after the game, so that its draws do not depend on what else the file holds.
    const Random random({.seed = seed, .game = std::stoull(digest(game.name), nullptr, 16)});
    games.push_back(replay_game(game, target.start(), rules, random, result));
    result.gain += games.back().sum;
    const statistics::Sample won = count_wins(std::span(result.rounds).last(game.rounds.size()),
                                              static_cast<std::size_t>(rules.rounds));
    if (won.count > 0) all_wins += wins.emplace_back(won);
  }
  result.win_rate.value = all_wins.mean();
  if (wins.size() > 1) result.win_rate.interval = grouped_interval(wins, {0, 1});
  result.gain_per_round.value = result.gain / static_cast<double>(result.rounds.size());
  if (games.size() > 1) result.gain_per_round.interval = grouped_interval(games, {-1, 1});
  return result;
}

void keep_only_game(Record& record, const std::string& name) {
  if (std::ranges::count(record.games, name, &RecordedGame::name) == 0) {
    throw InputError("{} has no game '{}'; name one from '{}' to '{}'", record.source, name,
                     record.games.front().name, record.games.back().name);
  }
  std::erase_if(record.games, [&](const RecordedGame& game) { return game.name != name; });
}

void swap_sides(Record& record) {
  for (RecordedGame& game : record.games) {
    for (RecordedRound& round : game.rounds) {
      if (!round.opponent) {
        throw InputError("{} lacks the opponent's moves; leave out --seat 2", record.source);
      }
      round = {round.number, *round.opponent, round.player};
    }
  }
  record.follows_opponent = false;
}

void follow_opponent(Record& record) {
  if (!record.games.front().rounds.front().opponent) {
    throw InputError("{} lacks the opponent's moves; add a column opponent_move", record.source);
  }
  record.follows_opponent = true;
}

}  // namespace standoff::jokenpo
