// What the arena needs from a game.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "games/arena/agent.hpp"
#include "games/arena/agent_spec.hpp"
#include "solvers/statistics/random.hpp"
#include "solvers/vocabulary.hpp"

namespace standoff::arena {

// What a best response gains against an agent beyond the game's value, as far as it is known.

/// Why the games that score a response came to an end.
enum class Stop : std::uint8_t { Budget, Tight, Interrupted };

struct Exploitability {
  /// An end that is not known is infinite. The upper end is always proven.
  Bounds bounds;
  /// It is NaN if play was interrupted before any response was scored.
  double estimate = 0;
  /// A word for scripts, such as "exact" or "black-box".
  std::string method = "exact";
  std::string unit = "payoff per game";
  /// If set, `estimate` comes from play, and the lower end holds with 95% confidence only.
  bool is_sampled = false;
  /// The power of ten that the game's payoffs are of, for the digits of reports.
  double payoff_magnitude = 1;
  Stop ending = Stop::Budget;

  [[nodiscard]] bool is_interrupted() const { return ending == Stop::Interrupted; }
};

/// Of one game, for the first of two agents. The chances are NaN if only the mean is known.
struct ExactChances {
  double win = 0;
  double draw = 0;
  double loss = 0;
  double mean = 0;
  /// The second agent's mean, where that is not the opposite.
  std::optional<double> opponent_mean{};
};

inline constexpr std::size_t kMostSeats = 6;

/// The seats of a stream's name above these belong to no player.
inline constexpr std::uint8_t kChanceStream = kMostSeats;
inline constexpr std::uint8_t kProcessStream = kMostSeats + 1;
inline constexpr std::uint8_t kScheduleStream = kMostSeats + 2;

enum class Result : std::uint8_t { Draw, Win, Loss };

/// Where the sign of a lead says who has won.
constexpr Result result_by_sign(double lead) {
  if (lead == 0) return Result::Draw;
  return lead > 0 ? Result::Win : Result::Loss;
}

struct Seat {
  /// Made by an entrant of the same game.
  Agent* agent = nullptr;
  /// What the others know it by.
  int id = 0;
};

struct GameResult {
  std::array<Result, kMostSeats> results{};
  std::array<double, kMostSeats> payoffs{};
  std::vector<std::pair<std::size_t, Forfeit>> forfeits;
  std::uint64_t turns = 0;
};

struct GameFacts {
  /// As the command line names the game, with its options.
  std::string spec;
  std::string title;
  std::size_t seats = 2;
  /// Whether `eval` moves the agents round the seats from game to game.
  bool rotates_seats = true;
  Bounds payoff_range{-1, 1};
  /// The default opponents of `eval`, and the default entrants of `tournament`.
  std::vector<std::string> baselines;
  std::vector<std::string> entrants;
  /// Changes when its files do, so that a journal is not continued with other rules.
  std::string version{};
  /// Whether the payoffs sum to 0, so that a mean above 0 is a lead.
  bool is_zero_sum = true;
  /// Otherwise to win a game is not the aim, and tournaments go by total payoff.
  bool is_constant_sum = true;
  /// Whether a round robin also shows how a population of its entrants would evolve.
  bool has_evolution = false;
  /// What the mean of a seat's payoffs measures.
  std::string unit = "payoff per game";
  /// For a game whose file could be read in several ways: how it was, and anything unusual.
  std::string read_as{};
  std::vector<std::string> notes{};
};

/// Widens a range of one number, since the statistics divide by the width.
inline Bounds with_some_width(Bounds range) {
  const double margin = range.width() > 0 ? 0 : std::max(1.0, std::abs(range.lower));
  return {range.lower - margin, range.upper + margin};
}

/// The ways to name an agent of a game.
struct AgentForms {
  std::vector<std::string> built_in;
  /// In lower case.
  std::vector<std::string> extensions{".csv", ".json", ".tsv", ".txt"};
  /// Messages suggest the first.
  std::vector<std::string> protocols{"jsonl"};
  /// Names that users may expect from other games, each with what to do instead.
  std::vector<std::pair<std::string, std::string>> lacking{};

  /// The reader's guests count as files. Throws an InputError if the text is none of them.
  [[nodiscard]] AgentSpec read(std::string_view text, const FileReader& reader) const;
};

class Game {
 public:
  Game(GameFacts facts, Host host) : facts_(std::move(facts)), host_(std::move(host)) {}
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;
  virtual ~Game() = default;

  [[nodiscard]] const GameFacts& facts() const { return facts_; }
  [[nodiscard]] const Host& host() const { return host_; }

  /// Reads an agent's spec. Throws an InputError if it cannot play. The game must outlive it.
  [[nodiscard]] Entrant enter(std::string_view spec) const;

  /// Plays one game; seat k draws from the stream of that name with `seat` = k. Safe on several
  /// threads, for different agents.
  [[nodiscard]] virtual GameResult play(std::span<const Seat> seats,
                                        const statistics::StreamName& stream) const = 0;

  // `eval` shows these beside its samples. Each is empty unless it is exact and quick.
  [[nodiscard]] virtual std::optional<Exploitability> quick_exploitability(
      const Entrant& /*entrant*/, Player /*seat*/) const {
    return std::nullopt;
  }
  [[nodiscard]] virtual std::optional<ExactChances> exact_chances(const Entrant& /*first*/,
                                                                  const Entrant& /*second*/) const {
    return std::nullopt;
  }
  /// By seat. It is quicker than the chances, and only a game with evolution needs it.
  [[nodiscard]] virtual std::optional<std::array<double, 2>> exact_means(
      const Entrant& /*first*/, const Entrant& /*second*/) const {
    return std::nullopt;
  }
  /// With more than two seats: the agent's chances in that seat, with the opponent in all others.
  [[nodiscard]] virtual std::optional<ExactChances> exact_chances_among(
      const Entrant& /*agent*/, std::size_t /*seat*/, const Entrant& /*opponent*/) const {
    return std::nullopt;
  }

 private:
  // `enter` calls one of the last three, and fills in the label and the spec.
  [[nodiscard]] virtual AgentForms agent_forms() const = 0;
  [[nodiscard]] virtual Entrant enter_built_in(const AgentSpec& spec) const = 0;
  [[nodiscard]] virtual Entrant enter_file(const AgentSpec& spec) const = 0;
  [[nodiscard]] virtual Entrant enter_command(const AgentSpec& spec) const = 0;

  GameFacts facts_;
  Host host_;
};

/// Enters each spec, numbering labels that repeat.
std::vector<Entrant> enter_all(const Game& game, std::span<const std::string> specs);

/// The label of a lone agent, or else such as "the average of cbeta and fated".
std::string label_of_field(std::span<const Entrant> field);

/// As `enter_all`, for an agent and its opponents: the first may share its label with one of the
/// others.
std::vector<Entrant> enter_opponents(const Game& game, std::span<const std::string> specs);

/// Which bots have forfeited the game in progress.
/// A referee calls its bots through this, so that none is called again once it has thrown Forfeit.
class Forfeits {
 public:
  [[nodiscard]] bool any() const { return seats_ != 0; }
  [[nodiscard]] std::size_t count() const { return causes_.size(); }
  [[nodiscard]] bool has(std::size_t seat) const { return (seats_ >> seat & 1U) != 0; }

  /// Runs `action(seat)`, unless that seat has forfeited.
  void call(std::size_t seat, const auto& action) {
    try {
      if (!has(seat)) action(seat);
    } catch (const Forfeit& forfeit) {
      seats_ |= 1U << seat;
      causes_.emplace_back(seat, forfeit);
    }
  }

  void call_both(const auto& action) {
    call(0, action);
    call(1, action);
  }

  /// For the game's result, in the order in which they happened.
  [[nodiscard]] std::vector<std::pair<std::size_t, Forfeit>> causes() && {
    return std::move(causes_);
  }

 private:
  unsigned seats_ = 0;
  std::vector<std::pair<std::size_t, Forfeit>> causes_;
};

}  // namespace standoff::arena
