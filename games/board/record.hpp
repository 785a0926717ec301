// One game, with everything that happened in it.
#pragma once

#include "games/arena/evaluation.hpp"
#include "games/board/arena_game.hpp"

namespace standoff::board {

struct Turn {
  int round = 0;
  std::size_t seat = 0;
  /// They point into the game's rules.
  std::vector<Event> events{};
  /// By seat, after the turn.
  std::vector<Money> cash{};
  std::vector<Money> net_worths{};
};

struct GameRecord {
  arena::ShownGame shown;
  /// By seat: its built-in style, if it has one.
  std::vector<std::string> styles;
  std::vector<Turn> turns;
  Position final_position;

  /// Empty if the game never got there.
  std::optional<Position> kept;
};

/// Keeps the position at the start of `keep_round` or, without it, the last with a lot unsold.
GameRecord record_game(const ArenaGame& game, std::span<const arena::Entrant> entrants,
                       const arena::GameNumber& number, std::optional<int> keep_round,
                       const Context& context);

}  // namespace standoff::board
