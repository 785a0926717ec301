// Jokenpô: rock, paper, scissors for `rounds` rounds (default 50). The payoff is wins minus losses.
// Before it chooses, a player may see how the other came to its choice: its signals.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "games/arena/game.hpp"
#include "games/common/options.hpp"

namespace standoff::jokenpo {

using arena::Result;
using statistics::Random;

enum class Move : std::uint8_t { Rock, Paper, Scissors };
using Moves = std::vector<Move>;

inline constexpr std::array kMoves{Move::Rock, Move::Paper, Move::Scissors};
inline constexpr std::array<std::string_view, 3> kMoveNames{"rock", "paper", "scissors"};
inline constexpr std::array<std::string_view, 3> kPortugueseNames{"pedra", "papel", "tesoura"};
inline constexpr std::array kResults{Result::Draw, Result::Win, Result::Loss};
inline constexpr std::array<std::string_view, 3> kResultNames{"draw", "win", "loss"};

constexpr std::size_t index_of(Move move) {
  return static_cast<std::size_t>(move);
}
constexpr std::size_t index_of(Result result) {
  return static_cast<std::size_t>(result);
}
constexpr std::string_view name_of(Move move) {
  return kMoveNames[index_of(move)];
}

/// The move that defeats this one.
constexpr Move beat(Move move) {
  return static_cast<Move>(move == Move::Scissors ? 0 : index_of(move) + 1);
}
/// The move that this one defeats.
constexpr Move beaten_by(Move move) {
  return static_cast<Move>(move == Move::Rock ? 2 : index_of(move) - 1);
}

constexpr Result result_of(Move own, Move theirs) {
  return static_cast<Result>((3 + index_of(own) - index_of(theirs)) % 3);
}
/// The other player's move, if `own` had this result.
constexpr Move move_against(Move own, Result result) {
  return static_cast<Move>((3 + index_of(own) - index_of(result)) % 3);
}
constexpr int payoff_of(Result result) {
  return result == Result::Loss ? -1 : static_cast<int>(result);
}

/// One number for each move: chances, counts or times.
using PerMove = std::array<double, 3>;
/// Chances that sum to 1.
using Mix = PerMove;

inline constexpr Mix kUniform{1.0 / 3, 1.0 / 3, 1.0 / 3};

constexpr Mix always(Move move) {
  return {move == Move::Rock ? 1.0 : 0.0, move == Move::Paper ? 1.0 : 0.0,
          move == Move::Scissors ? 1.0 : 0.0};
}

/// The expected payoff of a move against a mix.
constexpr double gain_of(Move move, const Mix& against) {
  return against[index_of(beaten_by(move))] - against[index_of(beat(move))];
}

/// Of equals, the first.
constexpr Move largest_of(const PerMove& numbers) {
  const std::size_t first = numbers[1] > numbers[0] ? 1 : 0;
  return static_cast<Move>(numbers[2] > numbers[first] ? 2 : first);
}

constexpr Move best_reply(const Mix& against) {
  return largest_of({gain_of(Move::Rock, against), gain_of(Move::Paper, against),
                     gain_of(Move::Scissors, against)});
}

/// `u` is uniform in [0, 1).
constexpr Move draw(const Mix& mix, double u) {
  return static_cast<Move>((u >= mix[0] ? 1 : 0) + (u >= mix[0] + mix[1] && mix[2] > 0 ? 1 : 0));
}

/// What a page sees of a player before the click. The defaults stand for no signals.
struct Signals {
  double decision_ms = 700;
  PerMove hover_ms{};
  double switches = 0;
  double path_px = 0;

  bool operator==(const Signals&) const = default;
};

/// Reads a name in English or Portuguese, in any case, or r, p, s, pe, pa, t.
std::optional<Move> to_move(std::string_view word);

/// Reads such words with spaces or punctuation between them, or their short forms run together.
std::optional<Moves> to_moves(std::string_view text);

/// As the letters r, p and s.
std::string spell(std::span<const Move> moves);

inline constexpr std::string_view kHowToWriteMoves =
    "use rock, paper, scissors (r, p, s) or pedra, papel, tesoura (pe, pa, t)";

struct Rules {
  static constexpr int kUsualRounds = 50;
  static constexpr int kMostRounds = 10'000;

  int rounds = kUsualRounds;

  /// From what follows the colon in `jokenpo:rounds=7`.
  static Rules read(std::string_view text);
  [[nodiscard]] std::string spec() const;
  [[nodiscard]] std::string title() const;
  [[nodiscard]] Bounds payoff_range() const { return {-1.0 * rounds, 1.0 * rounds}; }
};

std::span<const OptionHelp> option_help();

// Perfect play. No round affects another, so the game is its one matrix, repeated.

/// Exact. The game is symmetric, so this holds for both seats.
struct Solution {
  Rules rules;
  /// From 1. The value counts this round and those after it.
  int round = 1;
  double value_per_round = 0;
  Mix strategy{};
  Mix opponent_strategy{};

  [[nodiscard]] double value_from(int first_round) const {
    return value_per_round * (rules.rounds - first_round + 1);
  }
};

/// `state` is empty, or such as "round=7". Throws an InputError if it cannot occur.
Solution solve(const Rules& rules, std::string_view state = {});

}  // namespace standoff::jokenpo
