#include "solvers/normal_form/game.hpp"

#include <algorithm>
#include <map>

#include "solvers/bimatrix/minimax.hpp"

namespace standoff::normal_form {
namespace {

/// Averages over the actions of the player who is slowest or fastest in the numbering.
std::vector<mpz_class> contract(std::span<const mpz_class> values,
                                std::span<const mpz_class> weights, bool is_slowest) {
  std::vector<mpz_class> means(values.size() / weights.size());
  for (std::size_t action = 0; action < weights.size(); ++action) {
    for (std::size_t rest = 0; weights[action] != 0 && rest < means.size(); ++rest) {
      const mpz_class& value =
          values[is_slowest ? action * means.size() + rest : rest * weights.size() + action];
      mpz_addmul(means[rest].get_mpz_t(), weights[action].get_mpz_t(), value.get_mpz_t());
    }
  }
  return means;
}

}  // namespace

Game::Game(std::vector<std::size_t> actions) : actions_(std::move(actions)) {
  for (const std::size_t count : actions_) strides_.push_back(strides_.back() * count);
  payoffs_.resize(players(), std::vector<mpq_class>(outcomes()));
}

Game::Game(const bimatrix::Game& game)
    : Game({game.actions(Player::First), game.actions(Player::Second)}) {
  for (std::size_t outcome = 0; outcome < outcomes(); ++outcome) {
    const std::size_t row = action_in(outcome, 0);
    const std::size_t column = action_in(outcome, 1);
    payoffs_[0][outcome] = game.payoffs.first(row, column);
    payoffs_[1][outcome] = game.payoffs.second(column, row);
  }
}

std::size_t Game::outcome_of(std::span<const std::size_t> actions) const {
  std::size_t outcome = 0;
  for (std::size_t player = 0; player < players(); ++player)
    outcome += actions[player] * strides_[player];
  return outcome;
}

std::optional<mpq_class> Game::constant_sum() const {
  std::optional<mpq_class> first;
  for (std::size_t outcome = 0; outcome < outcomes(); ++outcome) {
    mpq_class sum;
    for (const std::vector<mpq_class>& own : payoffs_) sum += own[outcome];
    if (first.value_or(sum) != sum) return std::nullopt;
    first = sum;
  }
  return first;
}

double usual_tolerance(const Game& game) {
  mpq_class least = game.payoffs(0).front();
  mpq_class most = least;
  for (std::size_t player = 0; player < game.players(); ++player) {
    const auto [own_least, own_most] = std::ranges::minmax_element(game.payoffs(player));
    least = std::min(least, *own_least);
    most = std::max(most, *own_most);
  }
  return bimatrix::usual_tolerance(bimatrix::Payoffs({{least, most}}, Player::First));
}

mpq_class Judgement::regret() const {
  return std::ranges::max(gains);
}

std::vector<mpq_class> action_payoffs(const Game& game, const Profile& profile,
                                      std::size_t player) {
  bimatrix::Cleared values = bimatrix::clear_denominators(game.payoffs(player));
  const auto average_over = [&](std::size_t rival) {
    const bimatrix::Cleared weights = bimatrix::clear_denominators(profile[rival]);
    values.numerators = contract(values.numerators, weights.numerators, rival > player);
    values.denominator *= weights.denominator;
  };
  for (std::size_t rival = game.players() - 1; rival > player; --rival) average_over(rival);
  for (std::size_t rival = 0; rival < player; ++rival) average_over(rival);
  std::vector<mpq_class> payoffs;
  for (const mpz_class& sum : values.numerators)
    payoffs.emplace_back(sum, values.denominator).canonicalize();
  return payoffs;
}

Judgement judge(const Game& game, const Profile& profile) {
  Judgement judgement;
  for (std::size_t player = 0; player < game.players(); ++player) {
    const std::vector<mpq_class> payoffs = action_payoffs(game, profile, player);
    judgement.payoffs.push_back(bimatrix::expectation(profile[player], payoffs));
    judgement.gains.emplace_back(std::ranges::max(payoffs) - judgement.payoffs.back());
  }
  return judgement;
}

Judgement judge(const Game& game, const Distribution& distribution, Deviations deviations) {
  Judgement judgement;
  for (std::size_t player = 0; player < game.players(); ++player) {
    const std::span<const mpq_class> payoffs = game.payoffs(player);
    // By what the player knows when deciding: what each action would then collect.
    std::map<std::size_t, std::vector<mpq_class>> takings;
    mpq_class payoff;
    for (const auto& [outcome, chance] : distribution) {
      payoff += chance * payoffs[outcome];
      std::vector<mpq_class>& own =
          takings[deviations == Deviations::Informed ? game.action_in(outcome, player) : 0];
      own.resize(game.actions(player));
      for (std::size_t action = 0; action < own.size(); ++action)
        own[action] += chance * payoffs[game.with_action(outcome, player, action)];
    }
    mpq_class best;
    for (const auto& [knowledge, own] : takings) best += std::ranges::max(own);
    judgement.gains.push_back(std::max<mpq_class>(best - payoff, 0));
    judgement.payoffs.push_back(payoff);
  }
  return judgement;
}

}  // namespace standoff::normal_form
