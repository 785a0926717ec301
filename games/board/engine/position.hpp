// All that there is to know about a game between two turns.
#pragma once

#include "games/board/board.hpp"

namespace standoff::board {

/// Beside the seats, these can own and be paid.
inline constexpr std::size_t kBank = kMostPlayers;
inline constexpr std::size_t kPot = kMostPlayers + 1;

/// Aligned, so that it moves in one register.
struct alignas(4) Deed {
  std::uint8_t owner = kBank;
  std::uint8_t houses = 0;
  bool is_mortgaged = false;

  bool operator==(const Deed&) const = default;
};

struct Token {
  Money cash = 0;
  std::size_t square = 0;
  bool is_jailed = false;
  /// Failed rolls, while jailed.
  int jail_rolls = 0;
  int release_cards = 0;
  bool is_bankrupt = false;

  bool operator==(const Token&) const = default;
};

struct Position {
  /// By square, and by seat.
  std::vector<Deed> deeds;
  std::vector<Token> tokens;
  /// From 1.
  int round = 1;
  std::size_t mover = 0;
  Money pot = 0;

  static Position at_start(const Board& board, std::size_t seats) {
    return {std::vector<Deed>(board.squares.size()), std::vector(seats, Token{board.start_cash})};
  }
  bool operator==(const Position&) const = default;
};

}  // namespace standoff::board
