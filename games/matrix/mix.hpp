// A fixed mixed strategy, as a user states it. It may suit only some of the seats.
#pragma once

#include <memory>
#include <span>

#include "games/arena/agent_spec.hpp"
#include "games/arena/bot.hpp"
#include "games/arena/game.hpp"
#include "games/matrix/files/strategy_file.hpp"

namespace standoff::matrix_game {

/// All lists are by seat.
class Mix {
 public:
  explicit Mix(std::vector<Strategy> strategies) : strategies_(std::move(strategies)) {}
  /// `owner` is named in messages. Throws an InputError if the chances suit no seat.
  Mix(std::span<const Names> actions, std::span<const StatedChance> chances,
      const std::string& owner);
  /// In a symmetric game, one seat's strategy also serves the other.
  Mix(const MatrixGame& game, std::span<const StatedChance> chances, const std::string& owner);
  /// A policy that throws an InputError keeps the mix out of that seat.
  explicit Mix(std::span<const arena::Policy> policies);

  static Mix uniform(std::span<const Names> actions);

  [[nodiscard]] bool suits(std::size_t seat) const { return !strategies_[seat].empty(); }
  /// Throws an InputError that says why, if it does not suit the seat.
  [[nodiscard]] const Strategy& in_seat(std::size_t seat) const;
  [[nodiscard]] std::size_t seats() const { return strategies_.size(); }

 private:
  std::vector<Strategy> strategies_;
  std::vector<std::string> obstacles_ = std::vector<std::string>(strategies_.size());
};

// Agents with fixed probabilities, which are known exactly.
arena::Entrant enter_mix(Mix mix);
/// Null unless the entrant comes from `enter_mix`.
std::shared_ptr<const Mix> mix_of(const arena::Entrant& entrant);
/// The agents' average. Throws an InputError unless each has known probabilities in that seat.
Strategy average_mix(std::span<const arena::Entrant> field, std::size_t seat);

}  // namespace standoff::matrix_game
