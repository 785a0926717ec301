// A matrix game that two players repeat, seeing all moves. The payoff is the total of all rounds.
#pragma once

#include <memory>

#include "games/arena/bot.hpp"
#include "games/common/options.hpp"
#include "games/matrix/matrix_game.hpp"

namespace standoff::repeated {

using matrix_game::Both;
using matrix_game::kPlayers;

struct Terms {
  int rounds = 1;
  /// The chance that a move comes out as one of the player's other actions, all equally likely.
  /// Both players see only what came out.
  mpq_class noise = 0;
};

/// Empty without the option `rounds`. Throws an InputError for a bad value.
std::optional<Terms> read_terms(const Named& spec);

/// A state is the pair of actions that came out in the last round, or the start.
using State = std::uint32_t;
inline constexpr State kStart = 0;

class Game {
 public:
  /// Throws an InputError if the stage game is too large.
  Game(std::shared_ptr<const matrix_game::MatrixGame> stage, Terms terms);

  [[nodiscard]] const matrix_game::MatrixGame& stage() const { return *stage_; }
  [[nodiscard]] int rounds() const { return terms_.rounds; }
  [[nodiscard]] double noise() const { return noise_; }
  [[nodiscard]] std::size_t actions(Player seat) const { return stage_->actions[seat].size(); }

  [[nodiscard]] State states() const { return static_cast<State>(payoffs_.size()); }
  [[nodiscard]] State state_after(Player seat, std::size_t own, std::size_t theirs) const {
    if (seat == Player::Second) std::swap(own, theirs);
    return static_cast<State>(1 + own * actions(Player::Second) + theirs);
  }
  /// These two are for any state but the start.
  [[nodiscard]] std::size_t last_action(State state, Player seat) const {
    return seat == Player::First ? (state - 1) / actions(Player::Second)
                                 : (state - 1) % actions(Player::Second);
  }
  [[nodiscard]] const Both<double>& payoffs(State state) const { return payoffs_[state]; }

  /// Turns the probabilities of what a player chooses into those of what comes out.
  void add_noise(std::span<double> mix) const;

  /// The game in which each player picks one mix for all rounds. Its payoffs are mean totals.
  [[nodiscard]] matrix_game::MatrixGame with_fixed_mixes() const;

 private:
  std::shared_ptr<const matrix_game::MatrixGame> stage_;
  Terms terms_;
  double noise_;
  std::vector<Both<double>> payoffs_;
};

}  // namespace standoff::repeated
