// A game in normal form: any number of players choose once, at the same time.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "solvers/bimatrix/game.hpp"

namespace standoff::normal_form {

using bimatrix::Strategy;
/// By player.
using Profile = std::vector<Strategy>;

/// An outcome is one action for each player. Outcomes are numbered with the first player's action
/// changing fastest, as in Gambit's files.
class Game {
 public:
  /// Each player has at least one action. All payoffs start at 0.
  explicit Game(std::vector<std::size_t> actions);
  explicit Game(const bimatrix::Game& game);

  [[nodiscard]] std::size_t players() const { return actions_.size(); }
  [[nodiscard]] std::size_t actions(std::size_t player) const { return actions_[player]; }
  [[nodiscard]] std::size_t outcomes() const { return strides_.back(); }

  [[nodiscard]] std::size_t action_in(std::size_t outcome, std::size_t player) const {
    return outcome / strides_[player] % actions_[player];
  }
  /// The outcome in which the player has switched to that action.
  [[nodiscard]] std::size_t with_action(std::size_t outcome, std::size_t player,
                                        std::size_t action) const {
    return outcome + (action - action_in(outcome, player)) * strides_[player];
  }
  [[nodiscard]] std::size_t outcome_of(std::span<const std::size_t> actions) const;

  /// By outcome.
  [[nodiscard]] std::span<const mpq_class> payoffs(std::size_t player) const {
    return payoffs_[player];
  }
  mpq_class& payoff(std::size_t player, std::size_t outcome) { return payoffs_[player][outcome]; }

  [[nodiscard]] std::optional<mpq_class> constant_sum() const;

 private:
  std::vector<std::size_t> actions_;
  /// By player, and then the number of outcomes.
  std::vector<std::size_t> strides_{1};
  std::vector<std::vector<mpq_class>> payoffs_;
};

/// As for a matrix: 1e-9, or that share of a range of payoffs below 1, but no less than doubles can
/// resolve.
double usual_tolerance(const Game& game);

// The exact judges. They share no code with the methods that propose equilibria.

/// All lists are by player.
struct Judgement {
  std::vector<mpq_class> payoffs;
  /// The most that each gains by deviating alone.
  std::vector<mpq_class> gains;

  [[nodiscard]] mpq_class regret() const;
};

/// What each of a player's actions pays against the others' strategies.
std::vector<mpq_class> action_payoffs(const Game& game, const Profile& profile, std::size_t player);

Judgement judge(const Game& game, const Profile& profile);

/// Outcomes, with probabilities above 0 that sum to 1.
using Distribution = std::vector<std::pair<std::size_t, mpq_class>>;

/// When a player may decide to ignore the advice that a distribution gives.
enum class Deviations : bool {
  /// After hearing it, as in a correlated equilibrium.
  Informed,
  /// Only before, as in a coarse correlated equilibrium.
  Blind,
};

Judgement judge(const Game& game, const Distribution& distribution, Deviations deviations);

}  // namespace standoff::normal_form
