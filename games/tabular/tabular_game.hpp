// A stochastic game whose states and actions have names, so that its strategies can be tables.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "games/arena/bot.hpp"
#include "games/tables/legend.hpp"
#include "solvers/stochastic/game.hpp"

namespace standoff::tabular {

using arena::Basis;
using arena::draw;
using arena::Fork;
using arena::Memory;
using arena::Moment;
using arena::Policy;
using stochastic::StateId;
using tables::clamped;
using tables::Coordinates;
using tables::largest;
using tables::Legend;

class TabularGame {
 public:
  TabularGame(const TabularGame&) = delete;
  TabularGame& operator=(const TabularGame&) = delete;
  virtual ~TabularGame() = default;

  [[nodiscard]] const Legend& legend(Player seat = Player::First) const {
    return legends_[seat_of(seat)];
  }
  [[nodiscard]] const stochastic::Game& model() const { return model_; }

  [[nodiscard]] virtual Coordinates coordinates(StateId state, Player seat) const = 0;
  [[nodiscard]] virtual std::optional<StateId> find(std::span<const int> coordinates,
                                                    Player seat) const = 0;

  /// Whether states are left out. The largest coordinates then stand for all larger ones.
  [[nodiscard]] virtual bool is_truncated() const { return false; }

  /// Where a state's action is in the seat's legend.
  [[nodiscard]] virtual std::size_t legend_index(StateId /*state*/, Player /*seat*/,
                                                 std::size_t action) const {
    return action;
  }
  [[nodiscard]] const tables::ActionName& action(StateId state, Player seat,
                                                 std::size_t action) const {
    return legend(seat).actions[legend_index(state, seat, action)];
  }
  /// Spreads a number for each of a state's actions over all those of the legend.
  [[nodiscard]] std::vector<double> by_legend(StateId state, Player seat,
                                              std::span<const double> numbers) const;

  /// The inverse.
  [[nodiscard]] std::vector<double> by_state(StateId state, Player seat,
                                             std::span<const double> numbers) const;

 protected:
  TabularGame(std::array<Legend, 2> legends, stochastic::Game model)
      : legends_(std::move(legends)), model_(std::move(model)) {}

 private:
  std::array<Legend, 2> legends_;
  stochastic::Game model_;
};

/// A state and, if the game has a turn limit, a turn.
struct Position {
  std::optional<int> turn;
  Coordinates coordinates;
};

/// Reads and writes `turn=4,ammo=1,opponent_ammo=0`. The turn may be left out.
Position read_position(std::string owner, std::string_view text, const Legend& legend);
std::string describe(const Position& position, const Legend& legend);

}  // namespace standoff::tabular
