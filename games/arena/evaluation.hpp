// One agent against each of some opponents.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "games/arena/match.hpp"
#include "games/arena/run.hpp"
#include "games/arena/scoring.hpp"

namespace standoff::arena {

/// A game of `eval`, which `play` can show again. Both count from 0.
struct GameNumber {
  std::uint32_t match = 0;
  std::uint64_t game = 0;
  /// The length of a match, which decides the seats in which the later ones start.
  std::uint64_t games = kUsualGames;
  /// By entrant. If empty, they count up from 0.
  std::vector<int> ids{};

  [[nodiscard]] std::size_t first_shift(std::size_t seats) const {
    return arena::first_shift(match, games, seats);
  }
};

struct Scorecard {
  /// Among the entrants.
  std::size_t opponent = 0;
  Score score;
  /// Of all the seats that the opponent fills.
  Tally opponent_total;
  std::optional<GameNumber> first_loss;
};

struct Evaluation {
  Coverage coverage;
  /// Against each opponent.
  std::uint32_t matches = 0;
  /// Empty unless the coverage is whole.
  std::vector<Scorecard> scorecards;
  /// Of a sequential test.
  std::optional<statistics::Sign> verdict;

  /// The card's interval, widened so that those of all the cards hold together.
  [[nodiscard]] Bounds joint_interval(const Scorecard& card) const;
};

/// The first entrant, starting in `seat`, meets each other one, which fills the other seats.
Evaluation evaluate(const Game& game, std::span<const Entrant> entrants, std::size_t seat,
                    const RunSettings& settings);

/// Plays matches between two entrants until it is clear that the first is better or worse, or that
/// they differ by less than `margin` a game; or until `settings.repeats` matches. Matches of an odd
/// length are weighed in twos, so that each observation has both seats equally often.
Evaluation compare(const Game& game, std::span<const Entrant> entrants, double margin,
                   const RunSettings& settings);

/// The matches of `evaluate` between an agent, to which perfect play secures `value`, and a
/// response.
FreshScore score_response(const Game& game, const Entrant& agent, std::size_t seat,
                          const Entrant& response, double value, const RunSettings& settings,
                          const Stopping& stopping);

struct ShownGame {
  /// Indices into the entrants, by seat.
  std::vector<std::size_t> seated;
  /// Of this game alone, by entrant.
  std::vector<Tally> tallies;
  GameResult result;
};

/// Plays a match as `evaluate` would, with the entrants in the seats of its first game, up to and
/// including the numbered game. Only that one goes to `referee`.
ShownGame show_game(const Game& game, std::span<const Entrant> entrants, const GameNumber& number,
                    const Context& context, const Referee& referee);

// What is known exactly about an evaluation, to show beside its samples.

struct ExactFigures {
  std::optional<Exploitability> exploitability;
  /// By entrant: the first one's chances against it, over the seats that the run gives it.
  std::vector<std::optional<ExactChances>> chances;
};

/// The arguments are those of `evaluate`.
ExactFigures exact_figures(const Game& game, std::span<const Entrant> entrants, std::size_t seat,
                           Seating seating, const RunSettings& settings);

}  // namespace standoff::arena
