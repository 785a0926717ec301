// Searches for one player's half of a certificate (see certificate.hpp): a floor for each state,
// and a strategy that secures it. All payoffs here are that player's.
//
// Between calls the certificate holds, so the search may stop at any time. Raising one state's
// floor can only help the others, which is what keeps it so.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "solvers/matrix/ladder.hpp"
#include "solvers/stochastic/game.hpp"
#include "solvers/stochastic/profile.hpp"
#include "solvers/stochastic/settings.hpp"

namespace standoff::stochastic {

/// How much progress an action makes, for choosing between equally good strategies.
///
/// An outcome that rewards the player scores 1. Any other end of the game scores 0, so giving up is
/// never progress. A next state scores 1 / (1 + n), where n is the fewest turns from there to a
/// reward for the player. An action's score is its mean over the opponent's actions.
class Progress {
 public:
  explicit Progress(const Game& game);

  void score_actions(StateId state, Player player, std::span<double> scores) const;

 private:
  const Game& game_;
  std::array<std::vector<std::uint32_t>, 2> turns_to_reward_;
};

class FloorSearch {
 public:
  /// Writes the strategies of `player` into `profile`.
  FloorSearch(const Game& game, Player player, const Settings& settings, const Progress& progress,
              Profile& profile);

  /// Minus infinity while nothing is proven.
  [[nodiscard]] double floor(StateId state) const { return floors_[state]; }

  /// Sweeps once, raising each floor that a new strategy can raise. Returns whether any rose.
  bool ascend(std::span<const StateId> states);

  /// Ascent cannot discover that a player may hold out for ever, since those states support only
  /// each other. This guesses it for all at once, up to `ceiling`, and lowers the guesses until
  /// they hold. Gives up, changing nothing, after `max_sweeps`. Returns whether a floor rose.
  bool lift(std::span<const StateId> states, const std::function<double(StateId)>& ceiling,
            std::uint64_t max_sweeps);

  /// Replaces strategies left from early sweeps by those that the final floors suggest, where
  /// these secure as much.
  void polish(std::span<const StateId> states);

  [[nodiscard]] const matrix::RungCounts& rungs() const { return rungs_; }

 private:
  [[nodiscard]] double continuation(StateId next) const;
  const matrix::Equilibrium& solve_stage(StateId state);
  [[nodiscard]] double secured(StateId state, std::span<const double> strategy) const;
  [[nodiscard]] double secured_against(StateId state, std::span<const double> strategy,
                                       std::size_t reply) const;
  [[nodiscard]] double margin(double magnitude) const;
  [[nodiscard]] std::size_t place_in_sweep(std::size_t step, std::size_t states) const {
    return runs_backwards_ ? states - 1 - step : step;
  }
  void adopt(StateId state, std::span<const double> strategy);
  bool lower_guesses(std::span<const StateId> guessed, std::span<const double> old_floors);

  const Game& game_;
  Player player_;
  const Settings& settings_;
  double stage_gap_;
  const Progress& progress_;
  Profile& profile_;
  /// The payoff of playing for ever.
  double stalemate_;
  std::vector<double> floors_;
  /// Sweeps alternate, so that news travels the length of a chain in one of them, either way.
  bool runs_backwards_ = false;
  matrix::Ladder ladder_;
  matrix::Matrix matrix_;
  matrix::RungCounts rungs_;
};

}  // namespace standoff::stochastic
