// Assembles a stochastic game and checks it. Every fault throws std::invalid_argument.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "solvers/stochastic/game.hpp"

namespace standoff::stochastic {

class GameBuilder {
 public:
  explicit GameBuilder(const Terms& terms);

  void reserve(std::size_t states, std::size_t transitions);

  /// The chances must sum to 1. Outcomes may name states that are added later. A reward
  /// within ±1e-200 counts as 0.
  Transition add_lottery(std::span<const Outcome> outcomes);
  /// A transition that ends the game.
  Transition add_ending(double reward);

  /// `cells` holds one transition for each pair of actions, row by row.
  StateId add_state(std::size_t rows, std::size_t columns, std::span<const Transition> cells);

  /// Declares that swapping the seats turns state s into `mirrors[s]`, which halves the work of
  /// solving. `build` verifies it, since the proofs rely on it.
  void declare_symmetric(std::vector<StateId> mirrors);

  /// Lets `build` find out by itself, and use symmetry if it can verify it.
  void look_for_symmetry() { looks_for_symmetry_ = true; }

  Game build() &&;

 private:
  void check_references() const;
  void measure_payoffs();

  Game game_;
  bool looks_for_symmetry_ = false;
};

// Finds out whether swapping the seats turns a game into itself.

/// A guess at each state's mirror, from following the game and its mirror image from the start,
/// action for action. Empty if they part. The guess is not verified.
std::vector<StateId> guess_mirrors(const Game& game);

/// The place among `seat`'s actions in `twin` of the other seat's `action` in `state`, if it has
/// one.
using Counterpart = std::function<std::optional<std::size_t>(StateId state, std::size_t action,
                                                             StateId twin, Player seat)>;
/// The same, for seats that may list their actions in different orders.
std::vector<StateId> guess_mirrors(const Game& game, const Counterpart& counterpart);

}  // namespace standoff::stochastic
