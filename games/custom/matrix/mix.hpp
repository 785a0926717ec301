// A fixed mixed strategy, as a user states it. It may suit only one of the seats.
#pragma once

#include <span>

#include "games/custom/matrix/files/strategy_file.hpp"

namespace standoff::matrix_game {

class Mix {
 public:
  explicit Mix(Profile strategies) : strategies_(std::move(strategies)) {}
  /// `owner` is named in messages. Throws an InputError if the chances suit neither seat.
  Mix(const MatrixGame& game, std::span<const StatedChance> chances, const std::string& owner);

  static Mix uniform(const MatrixGame& game);
  /// What follows `mix:`, which is 0.5,0.3,0.2 or 1/3,2/3 or rock=0.5,paper=0.5.
  static Mix read(const MatrixGame& game, std::string_view list);

  [[nodiscard]] bool suits(Player seat) const { return !strategies_[seat].empty(); }
  /// Throws an InputError that says why, if it does not suit the seat.
  [[nodiscard]] const Strategy& in_seat(Player seat) const;

 private:
  Profile strategies_;
  Both<std::string> obstacles_;
};

}  // namespace standoff::matrix_game
