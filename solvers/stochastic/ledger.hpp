// What is proven so far about a game without a turn limit, and what is estimated.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "solvers/parallel.hpp"
#include "solvers/stochastic/floors.hpp"

namespace standoff::stochastic {

class Ledger {
 public:
  /// The strategies that secure the floors are written into `profile`.
  Ledger(const Game& game, double tolerance, Profile& profile, ThreadPool& pool);

  /// The first player's, then the second's unless symmetry gives them.
  [[nodiscard]] std::span<Floors> floors() { return floors_; }
  [[nodiscard]] const Profile& profile() const { return profile_; }
  [[nodiscard]] Precise floor(Player player, StateId state) const;
  [[nodiscard]] Bounds bounds(StateId state) const;
  [[nodiscard]] double width(StateId state) const;

  /// The first player's values: one list for both players or, once they are apart, one for each.
  [[nodiscard]] std::span<Valuation> estimates() { return estimates_; }
  [[nodiscard]] Valuation& estimates_for(Player player) {
    return estimates_[are_apart_ ? seat_of(player) : 0];
  }
  [[nodiscard]] bool are_apart() const { return are_apart_; }
  /// Calls `use(floors)` for each player whom the estimates at `index` serve. For many states it
  /// does so on two threads.
  void for_players_of(std::size_t index, std::size_t states,
                      const std::function<void(Floors&)>& use);

  /// Ends the work on these states, and sets the estimates on which earlier states will build.
  void conclude(std::span<const StateId> states);
  /// The widest tight bounds of a concluded state.
  [[nodiscard]] double inherited_gap() const { return inherited_gap_; }

 private:
  void part_estimates();
  void estimate_by_floors(StateId state);

  const Game& game_;
  double tolerance_;
  const Profile& profile_;
  ThreadPool& pool_;
  std::vector<Floors> floors_;
  std::vector<Valuation> estimates_;
  bool are_apart_ = false;
  std::vector<StateId> concluded_;
  double inherited_gap_ = 0;
};

}  // namespace standoff::stochastic
