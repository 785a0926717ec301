// A game of the arena that also has a model. All that follows from the model is written once.
#pragma once

#include <memory>
#include <optional>

#include "games/arena/game.hpp"
#include "games/tabular/equilibrium.hpp"
#include "games/tabular/tabular_game.hpp"

namespace standoff::tabular {

/// Without a turn limit, the arena asks after so many turns whether a game is going anywhere.
inline constexpr int kLongestGame = 10'000;
/// It watches the last so many turns, and takes an agent's chance below this one as none.
inline constexpr int kWatchedTurns = 1000;
inline constexpr double kLeastChance = 1e-7;

/// A discounted game is called off once rewards count for less than this.
inline constexpr double kLeastWeight = 1e-15;

class TabularArena : public virtual arena::Game {
 public:
  /// Each is made when it is first asked for, so ask before starting threads.
  [[nodiscard]] virtual const TabularGame& tabular() const = 0;
  [[nodiscard]] virtual const Equilibrium& solved() const = 0;

  /// Lets a bot that knows only the model take a seat.
  [[nodiscard]] virtual std::unique_ptr<arena::Agent> adopt(std::unique_ptr<arena::Bot> bot) const {
    return bot;
  }

  /// Empty unless the entrant can state its probabilities.
  [[nodiscard]] virtual std::optional<Policy> policy_of(const arena::Entrant& entrant,
                                                        Player seat) const {
    return arena::policy_of(entrant, seat_of(seat));
  }

  struct Revealed {
    Policy play;
    /// It is the agent's true play for so many turns.
    int turns = 0;
  };
  /// Empty unless the entrant has a secret memory that it can lay open.
  [[nodiscard]] virtual std::optional<Revealed> revealed(const arena::Entrant& /*entrant*/,
                                                         Player /*seat*/) const {
    return std::nullopt;
  }

  [[nodiscard]] std::optional<arena::Exploitability> quick_exploitability(
      const arena::Entrant& entrant, Player seat) const override;
  [[nodiscard]] std::optional<arena::ExactChances> exact_chances(
      const arena::Entrant& first, const arena::Entrant& second) const override;

 protected:
  [[nodiscard]] arena::Entrant enter_champion() const;

  /// In a model where the sign of the total payoff tells who has won. See EvaluationLimits.
  [[nodiscard]] std::optional<arena::ExactChances> chances_in(const stochastic::Game& model,
                                                              const arena::Entrant& first,
                                                              const arena::Entrant& second,
                                                              double stalled_below) const;
};

}  // namespace standoff::tabular
