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
  /// By seat: the entrant's index, and its built-in style if it has one.
  std::vector<std::size_t> seated;
  std::vector<std::string> styles;
  std::vector<Turn> turns;
  Position final_position;
  arena::GameResult result;
  /// By entrant, of this game alone.
  std::vector<arena::Tally> faults;
  /// Empty if the game never got there.
  std::optional<Position> kept;
};

struct RecordRequest {
  std::uint64_t seed = 1;
  /// As `eval` numbers its games.
  arena::GameNumber number{};
  /// Keeps the position at the start of this round; without it, the last with a lot unsold.
  std::optional<int> keep_round{};
};

GameRecord record_game(const ArenaGame& game, std::span<const arena::Entrant> entrants,
                       const RecordRequest& request, const Monitor& monitor);

}  // namespace standoff::board
