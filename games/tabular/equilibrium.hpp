// A solved game, to play from and to judge play by.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "games/tabular/tabular_game.hpp"
#include "solvers/stochastic/backward_induction.hpp"
#include "solvers/stochastic/settings.hpp"

namespace standoff::tabular {

/// Values are the first player's. Without a turn limit the turn makes no difference. Safe on
/// several threads.
class Equilibrium {
 public:
  Equilibrium() = default;
  Equilibrium(const Equilibrium&) = delete;
  Equilibrium& operator=(const Equilibrium&) = delete;
  virtual ~Equilibrium() = default;

  /// Proven bounds on the value of the game.
  [[nodiscard]] virtual Bounds start() const = 0;
  /// No value is further than this from the truth.
  [[nodiscard]] virtual double gap() const = 0;

  /// Only such states may be asked for, except for their value once the turns have run out.
  [[nodiscard]] virtual bool can_occur(int turn, StateId state) const = 0;
  [[nodiscard]] virtual double value(int turn, StateId state) const = 0;
  [[nodiscard]] virtual std::span<const double> strategy(int turn, StateId state,
                                                         Player player) const = 0;
};

/// The equilibrium must outlive it.
Policy play_of(const Equilibrium& equilibrium, const stochastic::Game& game, Player seat);

/// Solves a game and keeps everything. Throws an InputError if that cannot fit in memory.
class StoredEquilibrium final : public Equilibrium {
 public:
  /// The game must outlive it.
  StoredEquilibrium(const TabularGame& game, const stochastic::Settings& settings);

  [[nodiscard]] Bounds start() const override { return start_; }
  [[nodiscard]] double gap() const override { return gap_; }
  [[nodiscard]] bool reached_tolerance() const { return gap_ <= tolerance_; }
  [[nodiscard]] bool can_occur(int turn, StateId state) const override;
  [[nodiscard]] double value(int turn, StateId state) const override;
  [[nodiscard]] std::span<const double> strategy(int turn, StateId state,
                                                 Player player) const override;

 private:
  /// From each state's start: its value, then the first player's strategy, then the second's.
  struct Layer {
    std::vector<std::size_t> starts;
    std::vector<double> numbers;
  };
  static constexpr std::size_t kAbsent = SIZE_MAX;

  [[nodiscard]] const Layer& layer_of(int turn) const;

  const stochastic::Game& model_;
  std::vector<Layer> layers_;
  Bounds start_;
  double gap_ = 0;
  double tolerance_ = 0;
};

// One way to read a solution, whether or not the game has a turn limit.

/// Shows `observer` each turn, the last first; without a limit there is only turn 0, and the gap
/// is that of the `watched` states, or of all if there are none.
stochastic::InductionResult solve_turns(
    const stochastic::Game& game, const stochastic::Settings& settings,
    std::span<const stochastic::StateId> watched,
    const std::function<void(const stochastic::SolvedTurn&)>& observer);

/// The one asked for. By default it follows the payoffs, and is never less than rounding allows.
double tolerance_for(const stochastic::Game& game, const stochastic::Settings& settings,
                     const stochastic::InductionResult& result);

}  // namespace standoff::tabular
