// Ends a long game without a turn limit, in a way that keeps its mean payoff.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <set>

#include "games/arena/episode.hpp"
#include "games/lua/model.hpp"
#include "games/tabular/tabular_arena.hpp"

namespace standoff::lua {

/// It looks at the game after tabular::kLongestGame turns, and each time their number has doubled.
class Overtime {
 public:
  Overtime(const stochastic::Game& game, std::array<const arena::Bot*, 2> bots)
      : game_(game), bots_(bots) {}

  void watch(int turn, StateId state, std::size_t row, std::size_t column) {
    if (turn >= next_look_ / 2) note(state, row, column);
  }
  [[nodiscard]] bool is_due(int turn) const { return turn == next_look_; }

  /// What the rest of the game pays the first seat, or nothing if it must be played. `so_far`
  /// is its total until now. Throws an InputError if the game is too long to play.
  std::optional<double> settle(int turn, StateId state, double so_far, arena::Chance& chance);

 private:
  struct Visits {
    int count = 0;
    /// By seat.
    std::array<std::set<std::size_t>, 2> actions;
  };

  void note(StateId state, std::size_t row, std::size_t column);
  [[nodiscard]] std::set<std::size_t> likely_actions(Player seat, arena::Moment at) const;
  [[nodiscard]] bool has_stalled(int turn) const;

  const stochastic::Game& game_;
  std::array<const arena::Bot*, 2> bots_;
  int next_look_ = tabular::kLongestGame;
  /// In the second half of the game so far.
  std::map<StateId, Visits> visits_;
};

}  // namespace standoff::lua
