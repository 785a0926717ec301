// The solved duel, ready to play from and to judge moves by.
#pragma once

#include <array>
#include <mutex>

#include "games/duel/bot.hpp"
#include "games/tabular/equilibrium.hpp"
#include "games/tabular/solve.hpp"

namespace standoff::duel {

/// Each seat is solved when it is first asked for. Safe on several threads.
///
/// Long games keep only the states with up to 64 ammo and treat more as that much. Play gets there
/// with a chance far below the tolerance.
class Equilibrium final : public tabular::Equilibrium {
 public:
  Equilibrium(const Rules& rules, stochastic::Settings settings)
      : rules_(rules), settings_(std::move(settings)) {}

  /// Solves now, so that threads need not wait for it, and so that refusal comes early.
  void prepare(Player seat) const { static_cast<void>(solution_of(seat)); }

  [[nodiscard]] Mix mix(Player seat, const View& view) const;
  [[nodiscard]] double value(Player seat, const View& view) const;

  /// What `action` gives away against an opponent who plays the equilibrium: never negative, and
  /// zero for any action that the equilibrium uses.
  [[nodiscard]] double cost(Player seat, const View& view, Action action) const;

  /// The states of a `Model` truncated at this much ammo may be asked for by number.
  [[nodiscard]] int top_ammo() const;
  [[nodiscard]] Bounds start() const override { return solution_of(Player::First).start; }
  [[nodiscard]] double gap() const override { return solution_of(Player::First).gap; }
  [[nodiscard]] bool can_occur(int turn, tabular::StateId state) const override;
  [[nodiscard]] double value(int turn, tabular::StateId state) const override;
  [[nodiscard]] std::span<const double> strategy(int turn, tabular::StateId state,
                                                 Player player) const override;

 private:
  struct Place {
    const tabular::StrategyTable::Layer& layer;
    std::size_t row;
  };

  [[nodiscard]] const tabular::Solution& solution_of(Player seat) const;
  [[nodiscard]] Place place_of(Player seat, const View& view) const;

  Rules rules_;
  stochastic::Settings settings_;
  mutable std::array<std::once_flag, 2> solved_;
  mutable std::array<tabular::Solution, 2> solutions_;
};

}  // namespace standoff::duel
