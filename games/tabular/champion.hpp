// A learner for any tabular game. It starts from the equilibrium, predicts its opponent from the
// moves that it has seen, and leans towards what pays against that prediction. See docs/exploit.md.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <unordered_map>
#include <vector>

#include "games/tabular/equilibrium.hpp"
#include "games/tabular/tabular_game.hpp"

namespace standoff::tabular {

// Predicts an opponent's next action by a blend of simple models, each trusted as far as it has
// predicted well lately.

class Forecaster {
 public:
  struct Situation {
    /// Names the state, in at most 33 bits.
    std::uint64_t place = 0;
    int turn = 0;
    /// Names both players' last actions.
    std::uint32_t last_moves = 0;
    /// The opponent's equilibrium strategy.
    std::span<const double> equilibrium;
  };

  Forecaster();

  /// Valid until the next call. It is the equilibrium until the place has been seen.
  std::span<const double> predict(const Situation& situation);

  /// How many observations the last prediction is worth.
  [[nodiscard]] double evidence() const;

  /// The action that followed the last prediction.
  void learn(std::size_t action);

 private:
  /// The equilibrium, then counts for the state: all of them, the recent ones, the very recent
  /// ones, those after the same last moves, and those on the same turn.
  static constexpr std::size_t kModels = 6;
  using Weights = std::array<double, kModels>;

  /// A count for each action, then their sum.
  using Counts = std::vector<double>;

  std::array<std::unordered_map<std::uint64_t, Counts>, kModels> counts_;
  Weights weights_{};
  std::unordered_map<std::uint64_t, Weights> place_weights_;

  // Of the last prediction.
  std::array<Counts*, kModels> used_{};
  Weights* used_weights_ = nullptr;
  std::array<std::vector<double>, kModels> opinions_;
  std::vector<double> blend_;
};

/// Remembers one opponent. Both arguments must outlive it.
std::unique_ptr<arena::Bot> make_champion(const stochastic::Game& game,
                                          const Equilibrium& equilibrium);

}  // namespace standoff::tabular
