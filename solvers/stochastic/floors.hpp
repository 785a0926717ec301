// One player's half of a certificate (see certificate.hpp): a floor for each state, and a strategy
// that secures it. All payoffs here are that player's.
//
// The certificate holds between calls, whatever strategies are offered. A state takes a new
// strategy only along with a higher floor, and a higher floor can only help the other states.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "solvers/stochastic/profile.hpp"
#include "solvers/stochastic/valuation.hpp"

namespace standoff::stochastic {

class Floors {
 public:
  /// Writes the strategies of `player` into `profile`.
  Floors(const Game& game, Player player, Profile& profile);

  /// A floor is minus infinity while nothing is proven.
  [[nodiscard]] const Valuation& values() const { return floors_; }

  /// Takes what `strategy` secures in a state that lies on no cycle. `estimate` should be near it.
  void offer(StateId state, std::span<const double> strategy, double estimate);

  struct Proposal {
    /// Gives the weights of the player's actions. They need to last until the next call only.
    std::function<std::span<const double>(StateId)> strategy;
    /// The first player's values, as far as they are known.
    const Valuation& estimates;
    /// A state whose floor is this near its estimate is left as it is.
    double near_enough = 0;
    /// What each turn may cost. The more it is, the less exactly the best response must be found.
    double toll = 0;
    /// The proposal is given up as soon as the opponent holds a state this far below its estimate.
    double most_loss = kInfinity;
  };

  /// Takes what a proposal secures in states that lie on cycles, by solving the opponent's best
  /// response to it as a Markov decision process.
  void offer(std::span<const StateId> states, const Proposal& proposal, const Monitor& monitor);

 private:
  class Response;

  /// What a strategy gains against one reply.
  struct Surplus {
    double mean = 0;
    /// A mean of at least this is certain to be positive, in spite of rounding.
    double margin = 0;
    bool is_exactly_zero = false;
  };

  [[nodiscard]] Surplus surplus(StateId state, Precise here, std::span<const double> strategy,
                                std::size_t reply) const;
  void adopt(StateId state, Precise floor, std::span<const double> strategy);

  const Game& game_;
  Player player_;
  Profile& profile_;
  /// The payoff of playing for ever, if there is no discount.
  double stalemate_;
  /// The floor that needs no strategy.
  double worst_;
  Valuation floors_;
  /// Each state's node in the response at hand, or kEnd.
  std::vector<StateId> nodes_;
};

}  // namespace standoff::stochastic
