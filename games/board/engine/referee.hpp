// Runs one game, from any position.
#pragma once

#include "games/board/engine/table.hpp"

namespace standoff::board {

/// By seat: 1 for the winner, split evenly between those who tie.
using Shares = std::array<double, kMostPlayers>;

inline constexpr std::size_t kJackpotOneIn = 6;

class Referee {
 public:
  /// Each seat has its own dice and cards, so two games of one `stream` share their luck even after
  /// the players have chosen differently. `bots` and `ids` must outlive the referee.
  Referee(const Rules& rules, Position position, std::span<Bot* const> bots,
          const StreamName& stream, Watcher watcher = {}, std::span<const int> ids = {});

  [[nodiscard]] const State& state() const { return table_.state; }
  [[nodiscard]] std::uint64_t turns() const { return turns_; }
  [[nodiscard]] bool is_over() const {
    return state().players_left() < 2 || state().position().round > state().rules().rounds;
  }

  void play_turn();

  /// Plays the remaining turns, and tells the players the result.
  Shares finish();

 private:
  struct Roll {
    std::ptrdiff_t pips;
    bool is_double;
  };
  struct Luck {
    Random dice;
    Random cards;
  };

  Roll roll(Random& source);
  /// Returns whether an ordinary turn follows.
  bool try_to_leave_jail();
  void buy_release();
  void roll_and_move();
  void advance(std::ptrdiff_t steps);
  void arrive(std::ptrdiff_t pips);
  void obey(const Card& card);
  void visit_lot(std::size_t lot, std::ptrdiff_t pips, Surcharge surcharge);
  void play_jackpot();
  void send_to_jail();
  void manage_property();
  void remove_forfeiters();
  [[nodiscard]] Shares shares() const;

  [[nodiscard]] const Board& board() const { return state().board(); }
  [[nodiscard]] std::size_t mover() const { return state().position().mover; }
  /// Who receives taxes and bail.
  [[nodiscard]] std::size_t treasury() const { return board().has_jackpot ? kPot : kBank; }
  Token& token() { return table_.state.edit_token(mover()); }
  Bot& bot() { return *table_.bots[mover()]; }

  Table table_;
  std::vector<Luck> luck_;
  std::uint64_t turns_ = 0;
};

/// A seat's result and payoff, from its share. The payoff is the share less an even one.
arena::Result result_of(double share);
double payoff_of(double share, std::size_t seats);

}  // namespace standoff::board
