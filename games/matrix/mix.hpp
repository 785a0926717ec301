// A fixed mixed strategy, as a user states it. It may suit only one of the seats.
#pragma once

#include <memory>
#include <span>

#include "games/arena/agent_spec.hpp"
#include "games/arena/bot.hpp"
#include "games/arena/game.hpp"
#include "games/matrix/files/strategy_file.hpp"

namespace standoff::matrix_game {

class Mix {
 public:
  explicit Mix(Profile strategies) : strategies_(std::move(strategies)) {}
  /// `owner` is named in messages. Throws an InputError if the chances suit neither seat.
  Mix(const MatrixGame& game, std::span<const StatedChance> chances, const std::string& owner);

  /// The policies are by seat. One that throws an InputError keeps the mix out of that seat.
  explicit Mix(std::span<const arena::Policy> policies);

  static Mix uniform(const MatrixGame& game);

  [[nodiscard]] bool suits(Player seat) const { return !strategies_[seat].empty(); }
  /// Throws an InputError that says why, if it does not suit the seat.
  [[nodiscard]] const Strategy& in_seat(Player seat) const;

 private:
  Profile strategies_;
  Both<std::string> obstacles_;
};

// Agents with fixed probabilities, which are known exactly.
arena::Entrant enter_mix(Mix mix);
/// Null unless the entrant comes from `enter_mix`.
std::shared_ptr<const Mix> mix_of(const arena::Entrant& entrant);

}  // namespace standoff::matrix_game
