// A series of games between the same agents.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "games/arena/game.hpp"
#include "games/arena/tally.hpp"

namespace standoff::arena {

enum class Seating : bool { Fixed, Rotating };

/// How far the players have moved round the table at the start of a match, from 0, of `games`
/// games. Each match takes up the rotation where the last left off, so seats are even over the run.
inline std::size_t first_shift(std::uint64_t match, std::uint64_t games, std::size_t seats) {
  return match % seats * (games % seats) % seats;
}

/// Plays like a game's own referee, but also records what happens.
using Referee = std::function<GameResult(std::span<const Seat>, const statistics::StreamName&)>;

class Match {
 public:
  /// Player `shift` has the first seat of the first game; `stream` names that game.
  Match(const Game& game, std::vector<Seat> players, const statistics::StreamName& stream,
        Seating seating, std::size_t shift = 0);

  void play_next();
  void play(std::uint64_t games, const Monitor& monitor);

  void play_next_by(const Referee& referee);

  /// The player in a seat of the next game.
  [[nodiscard]] std::size_t player_in(std::size_t seat) const {
    const std::size_t player = seat + shift_;
    return player < players_.size() ? player : player - players_.size();
  }

  /// In the order of the players.
  [[nodiscard]] const std::vector<Tally>& tallies() const { return tallies_; }
  void forget_tallies() { tallies_.assign(tallies_.size(), {}); }

 private:
  [[nodiscard]] std::array<Seat, kMostSeats> next_seats() const;
  void count(const GameResult& game);

  const Game* game_;
  std::vector<Seat> players_;
  statistics::StreamName stream_;
  Seating seating_;
  std::size_t shift_;
  std::vector<Tally> tallies_;
};

/// Two sides share a table of any size: they take its seats in turn, and swap them after each game.
/// With more than two seats a side wins if the win, or every share of it, goes to its own seats.
class PairMatch {
 public:
  /// An even number, so that either side can fill the odd seat.
  static std::size_t players_for(const GameFacts& game) { return game.seats + game.seats % 2; }
  /// Of a side's payoff. With more than two seats it is +1 for a win and -1 for a loss or, where
  /// winning is not the aim, the mean of its seats.
  static Bounds payoff_range(const GameFacts& game) {
    return game.seats == 2 || !game.is_constant_sum ? game.payoff_range : Bounds{-1, 1};
  }

  /// `players` belong to the sides in turn; `stream` names the first game.
  PairMatch(const Game& game, std::vector<Seat> players, const statistics::StreamName& stream,
            std::size_t first_side)
      : game_(&game),
        players_(std::move(players)),
        stream_(stream),
        first_side_(first_side),
        tallies_(2) {}

  void play_next();
  void play(std::uint64_t games, const Monitor& monitor);

  /// By side.
  [[nodiscard]] const std::vector<Tally>& tallies() const { return tallies_; }

 private:
  const Game* game_;
  std::vector<Seat> players_;
  statistics::StreamName stream_;
  std::size_t first_side_;
  std::vector<Tally> tallies_;
};

/// A fresh agent. Its process, if any, gets a seed from `stream` and `place`.
std::unique_ptr<Agent> create_agent(const Entrant& entrant, statistics::StreamName stream,
                                    std::size_t place);

/// Fresh agents that last for one match.
class Lineup {
 public:
  /// Without `ids`, each player's id is its place in the list.
  Lineup(std::span<const Entrant* const> entrants, const statistics::StreamName& stream,
         std::span<const int> ids = {});

  [[nodiscard]] const std::vector<Seat>& seats() const { return seats_; }

 private:
  std::vector<std::unique_ptr<Agent>> agents_;
  std::vector<Seat> seats_;
};

}  // namespace standoff::arena
